"""ShellCheck. A rule is a code such as SC2086, or the name of an optional check."""

import re

from harness.errors import Place
from harness.formats.remedy import AddFlag, Fix, RemoveFlag, RemoveText, ReplaceText
from harness.repo.scans import of_file
from harness.repo.tree import Tree, per_tree
from harness.tools.base import Answer, Call, Check, rule_off, unknown
from harness.tools.settings import computed
from harness.tools.spec_check import SpecCheck

_BY_SEVERITY = {
    "style": "2001 2002 2004 2005 2006 2116 2126 2129 2181 2248 2250 2292",
    "info": "1091 2012 2015 2016 2018 2019 2029 2035 2059 2086 2094 2162 2249 2295 2312",
    "warning": "1090 2010 2034 2044 2046 2048 2064 2088 2115 2124 2128 2154 2155 2164 2206 2207",
    "error": "2066 2068 2145 2148 2168 2242",
}
_SEVERITIES = tuple(_BY_SEVERITY)
_OPTIONAL = {
    "add-default-case": 2249,
    "avoid-negated-conditions": 2335,
    "avoid-nullary-conditions": 2244,
    "check-extra-masked-returns": 2312,
    "check-set-e-suppressed": 2310,
    "deprecate-which": 2230,
    "quote-safe-variables": 2248,
    "require-double-brackets": 2292,
    "require-variable-braces": 2250,
    "useless-use-of-cat": 2002,
}


def recognise(call: Call, tree: Tree) -> list[Check]:
    words = (*call.env.get("SHELLCHECK_OPTS", "").split(), *call.args)
    return Shellcheck("shellcheck", call._replace(args=words), tree).made()


def _directives(text: str, path: str, script: bool) -> list[tuple[str, str, Place]]:
    """Each `key=value`; in a script, those before the first command, which hold for all of it."""
    found = []
    for number, line in enumerate(text.split("\n"), 1):
        if script and line.strip() and not line.lstrip().startswith("#"):
            break
        body = re.match(r"\s*#\s*shellcheck\s([^#]*)" if script else r"([^#]*)", line)
        for key, values in re.findall(r"(\w+)=[\"']?([\w,-]+)", body[1] if body else ""):
            found += [(key, value, Place(path, number)) for value in values.split(",")]
    return found


_in_script = of_file(_directives)


@per_tree
def _in_config(tree: Tree, path: str) -> list[tuple[str, str, Place]]:
    return _directives(tree.read(path) or "", path, False)


def _names(value: str, code: int | None) -> bool:
    """Whether `all`, `SC2086`, `2086` or `SC2000-SC3000` takes in the code."""
    ends = [int(number) for number in re.findall(r"\d{1,6}", value)]
    if value == "all" or code is None or not ends:
        return value == "all"
    return code == ends[0] or ends[0] <= code < ends[-1]


def _without(line: str, value: str, place: Place) -> Fix:
    """Take one code out of a directive, and the line with it if it says no more."""
    say = f"Remove the directive at {place}."
    for codes in re.findall(r"disable=([\w,-]+)", line):
        if value in (listed := codes.split(",")) and len(listed) > 1:
            return ReplaceText(place, codes, ",".join(c for c in listed if c != value), say)
    return RemoveText(place, f"disable={value}" * (line.count("=") > 1 or "," in line), say)


class Shellcheck(SpecCheck):
    def _settings(self, path: str) -> list[tuple[str, str, Place]]:
        file = self.config_for(path)
        stored = _in_config(self.tree, file) if file and not self.args.has("--norc") else []
        return stored + _in_script(self.tree, path, True)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        number = re.fullmatch(r"(?:SC)?(\d{4})", rule or "", re.IGNORECASE)
        code = int(number[1]) if number else _OPTIONAL.get(rule or "")
        settings = self._settings(path)
        for key, value, place in settings:
            if key == "disable" and _names(value, code):
                fix = _without(self.tree.line(place), value, place)
                return rule_off(f"{place.file} disables {value}.", fix, place)
        if rule is None or code is None:
            return super().rule_off(path, rule)
        flags = ("-e", "--exclude", "-i", "--include", "-S", "--severity", "-o", "--enable")
        enabled = [value for key, value, _ in settings if key == "enable"]
        return computed(self.args, *flags) or self._code(code, enabled)

    def _code(self, code: int, enabled: list[str]) -> Answer | None:
        included = self.flag("-i", "--include", every=True)
        excluded = self.flag("-e", "--exclude", every=True)
        if included and not any(_names(value, code) for value in included.items()):
            fix = included.addition(f"SC{code}", f"Add SC{code} to it.")
            return rule_off(f"--include leaves out SC{code}.", fix)
        for value in excluded.items() if excluded and not included else ():
            if excluded and _names(value, code):
                fix = excluded.removal(value, "Remove it from --exclude.")
                return rule_off(f"The call excludes SC{code}.", fix)
        optional = next((name for name, known in _OPTIONAL.items() if known == code), None)
        if optional and not {optional, "all"} & {*enabled, *self.args.listed("-o", "--enable")}:
            fix = AddFlag(f"--enable={optional}", say=f"Pass --enable={optional}.")
            if code == _OPTIONAL["useless-use-of-cat"]:
                return unknown("SC2002 is optional from ShellCheck 0.11 on.", fix)
            return rule_off(f"SC{code} is optional, and is not enabled.", fix)
        floor = self.args.value("-S", "--severity") or "style"
        if floor == "style":
            return None
        own = next((name for name, codes in _BY_SEVERITY.items() if str(code) in codes), None)
        if own is None or floor not in _SEVERITIES:
            why = f"The audit does not know SC{code}'s severity."
            return unknown(why, RemoveFlag("--severity"))
        if _SEVERITIES.index(own) >= _SEVERITIES.index(floor):
            return None
        why = f"SC{code} has the severity {own}, and the call reports only {floor} and up."
        return rule_off(why, AddFlag(f"--severity={own}", say=f"Pass --severity={own}."))
