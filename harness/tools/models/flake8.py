"""flake8, as it has decided since version 6."""

import posixpath
import re
from fnmatch import fnmatchcase
from functools import cached_property, partial

from harness.formats.documents import as_strings
from harness.formats.remedy import Fix, ReplaceText
from harness.repo.tree import Tree, ancestors, inside, join
from harness.tools.base import Answer, Call, Reaction, cached_method, first, rule_off, unknown
from harness.tools.comments import comment_at
from harness.tools.linter import words
from harness.tools.models.python.codes import suggest_code
from harness.tools.models.python.comments import source_for
from harness.tools.models.python.pins import installs
from harness.tools.settings import Section, Setting, enabled, find_section
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Patterns, by_default

_CODES = words(
    "C901 E101 E111 E112 E113 E114 E115 E116 E117 E121 E122 E123 E124 E125 E126 E127 E128 E129"
    " E131 E133 E201 E202 E203 E204 E211 E221 E222 E223 E224 E225 E226 E227 E228 E231 E241 E242"
    " E251 E252 E261 E262 E265 E266 E271 E272 E273 E274 E275 E301 E302 E303 E304 E305 E306 E401"
    " E402 E501 E502 E701 E702 E703 E704 E711 E712 E713 E714 E721 E722 E731 E741 E742 E743 E902"
    " E999 F401 F402 F403 F404 F405 F406 F407 F501 F502 F503 F504 F505 F506 F507 F508 F509 F521"
    " F522 F523 F524 F525 F541 F542 F601 F602 F621 F622 F631 F632 F633 F634 F701 F702 F704 F706"
    " F707 F722 F811 F821 F822 F823 F824 F831 F841 F842 F901 W191 W291 W292 W293 W391 W503 W504"
    " W505 W605"
)
_IGNORED = ("E121", "E123", "E126", "E226", "E24", "E704", "W503", "W504", "B9")
_EXCLUDED = (".svn", "CVS", ".bzr", ".hg", ".git", "__pycache__", ".tox", ".nox", ".eggs", "*.egg")
_NEEDS = {"C901": "--max-complexity", "W505": "--max-doc-length", "E133": "--hang-closing"}
# The start of a plugin's codes, and the packages that report them.
_PLUGINS = {
    "A0": "flake8-builtins",
    "ANN": "flake8-annotations",
    "B0": "flake8-bugbear",
    "B9": "flake8-bugbear",
    "C4": "flake8-comprehensions",
    "C8": "flake8-commas",
    "D1": "flake8-docstrings",
    "D2": "flake8-docstrings",
    "D3": "flake8-docstrings",
    "D4": "flake8-docstrings",
    "E8": "flake8-eradicate",
    "I0": "flake8-isort",
    "I1": "flake8-import-order",
    "I25": "flake8-tidy-imports",
    "N8": "pep8-naming",
    "PT0": "flake8-pytest-style",
    "Q0": "flake8-quotes",
    "S1": "flake8-bandit",
    "S3": "flake8-bandit",
    "S5": "flake8-bandit",
    "S6": "flake8-bandit",
    "SIM": "flake8-simplify",
    "T10": "flake8-debugger",
    "T20": "flake8-print",
}
# flake8-docstrings reports these under some conventions only.
_BY_CONVENTION = r"D(107|20[34]|21[2-5]|4(0[0-24-9]|1[0-8]))"

_Entry = tuple[str, tuple[str, ...]]  # of per-file-ignores: a pattern and its codes


class Flake8(SpecCheck):
    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        super().__init__(tool, call, tree)
        self.quiet &= not self.args.has("--count", "--benchmark", "-v", "--verbose")

    @cached_property
    def sections(self) -> list[Section]:
        if self.args.has("--isolated"):
            return []
        folders = ancestors(self.call.cwd)
        if flag := self.flag("--config"):
            main = self._read(flag)
        else:
            names = (name.removesuffix("#flake8") + "#flake8" for name in self.config_names)
            main = find_section(self.tree, folders, *names)
            toml = find_section(self.tree, folders[:1], "pyproject.toml#tool.flake8")
            if toml.document and installs(self.tree, self.call.cwd, "flake8-pyproject"):
                main = toml
        appended = self.args.values("--append-config")
        extra = [self._read(Setting("--append-config", name, self.call.cwd)) for name in appended]
        folder = main.folder if main.document else self.call.cwd
        return [section._replace(folder=folder) for section in (*extra[::-1], main)]

    def _read(self, flag: Setting) -> Section:
        return self.read_named(flag).sub("flake8")

    def miss(self, path: str) -> Answer | None:
        return self.walk.miss(path, self._excludes_operand)

    def _excludes_operand(self, entry: str, is_folder: bool) -> Answer | None:
        return None if inside(self.call.cwd, entry) else self._excluded(entry)

    @cached_method
    def _patterns(self, *flags: str) -> list[tuple[Setting, str]]:
        settings = filter(None, map(self.option, flags))
        return [(setting, item) for setting in settings for item in setting.items()]

    @cached_property
    def _exclude(self) -> Patterns:
        settings = map(self.option, ("--exclude", "--extend-exclude"))
        return Patterns(settings, lambda s, item: partial(_matches, item, s.folder), r"[,\s]")

    def _excluded(self, entry: str) -> Answer | None:
        if answer := self._exclude.exclusion(entry):
            return answer
        name = posixpath.basename(entry)
        if not self.option("--exclude") and (name in _EXCLUDED or name.endswith(".egg")):
            return by_default("flake8", name)
        return None

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        names = [] if is_folder else self._patterns("--filename")
        if names and not any(fnmatchcase(p, i) for _, i in names for p in (entry, f"./{entry}")):
            return names[0][0].omits()
        return self._excluded(entry)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        return self._decide(rule and rule.upper(), self._entry(path)) or self._noqa(path)

    def rules(self, path: str) -> dict[str, bool]:
        return self._rules(self._entry(path))

    @cached_method
    def _rules(self, entry: _Entry | None) -> dict[str, bool]:
        """Of a plugin's codes, only those are known that the settings name."""
        named = self._patterns("--select", "--extend-select", "--ignore", "--extend-ignore")
        items = [*(item for _, item in named), *(entry[1] if entry else ())]
        others = [item for item in items if self.members(item)[0] not in _CODES]
        return {code: not self._code_off(code, entry) for code in (*sorted(_CODES), *others)}

    def _entry(self, path: str) -> _Entry | None:
        entries = [entry for entry in self._per_file if _matches(entry[0], self.call.cwd, path)]
        # Only the entry with the longest pattern applies, and one with a slash is made absolute.
        return max(
            entries, key=lambda e: ("/" in e[0], len(posixpath.normpath(e[0]))), default=None
        )

    def _noqa(self, path: str) -> Answer | None:
        """Codes after `# flake8: noqa` do not narrow it, and a string does not hide it."""
        text = source_for(self.tree, path, "flake8")
        match = re.search(r"(?im)^[^\S\n]*(# flake8[:=][ \t]*noqa.*)", text)
        if match and not enabled(self.option("--disable-noqa")):
            return comment_at(path, text, match, 1).turns_off("every rule")
        return None

    @cached_property
    def _per_file(self) -> list[_Entry]:
        setting = self.option("--per-file-ignores")
        entries: list[tuple[list[str], list[str]]] = []
        in_codes = True
        text = "\n".join(as_strings(setting.value)) if setting else ""
        for token in re.findall(r"[^\s:,]+|:", text):
            if token == ":":
                in_codes = True
            elif entries and in_codes and re.fullmatch(r"[A-Z]+\d*", token):
                entries[-1][1].append(token)
            else:
                if in_codes:
                    entries.append(([], []))
                entries[-1][0].append(token)
                in_codes = False
        return [(pattern, tuple(codes)) for patterns, codes in entries for pattern in patterns]

    @cached_method
    def _decide(self, rule: str | None, entry: _Entry | None) -> Answer | None:
        if rule is None:
            chosen = [i for _, i in self._patterns("--select", "--extend-select")]
            answers = (self._code_off(code, entry) for code in (*sorted(_CODES), *chosen))
            return self._code_off("F401", entry) if all(answers) else None
        codes = self.members(rule)
        if codes[0] not in _CODES:
            return self._code_off(rule, entry) or self._plugin_missing(rule)
        return first(self._code_off(code, entry) for code in codes)

    def members(self, rule: str) -> list[str]:
        """A family means the codes of it that flake8 reports when left alone."""
        codes = sorted(code for code in _CODES if _in_family(code, rule.upper()))
        usual = [code for code in codes if not code.startswith(_IGNORED) and code not in _NEEDS]
        return usual or codes or [rule]

    def _code_off(self, code: str, entry: _Entry | None) -> Answer | None:
        def closest(*flags: str) -> tuple[int, Setting | None, str]:
            found = [(len(i), s, i) for s, i in self._patterns(*flags) if code.startswith(i)]
            return max(found, key=lambda match: match[0], default=(0, None, ""))

        selected = closest("--select", "--extend-select")[0]
        if not selected and (select := self.option("--select")):
            return select.lacks(code)
        if selected and code.startswith("C90") and not self.option("--select"):
            # mccabe's own default selection, C90, then takes part in the contest.
            selected = max(selected, len("C90"))
        length, ignore, item = closest("--ignore", "--extend-ignore")
        defaults = () if self.option("--ignore") else _IGNORED
        default = max((len(prefix) for prefix in defaults if code.startswith(prefix)), default=0)
        if ignore and max(length, default) >= selected:
            return ignore.turns_off(code, item)
        if entry and (per_file := self.option("--per-file-ignores")):
            length = max((len(prefix) for prefix in entry[1] if code.startswith(prefix)), default=0)
            if length and max(length, default) >= selected:
                why = f"{per_file.name} turns {code} off for '{entry[0]}'."
                return per_file.answer(
                    Reaction.RULE_OFF, why, _unlisted(per_file, code, *entry), entry[0]
                )
        if default and not selected:
            why = f"flake8 ignores {code} by default."
            listed = self.option("--extend-select") or Setting("--extend-select", None)
            return rule_off(why, listed.addition(code, f"Add {code} to extend-select."))
        if flag := _NEEDS.get(code):
            needed = self.option(flag)
            if not needed or str(needed.value).lower().startswith(("-", "false")):
                why = f"flake8 reports {code} only when {flag[2:]} is set."
                return rule_off(why, f"Set {flag[2:]} in flake8's config.")
        return None

    def _plugin_missing(self, code: str) -> Answer | None:
        starts = (s for s in _PLUGINS if _in_family(code, s) or _in_family(s, code))
        if not (plugin := _PLUGINS.get(next(starts, ""))):
            hint = suggest_code(code, _CODES)
            if re.fullmatch(r"[EFW]\d{1,4}", code):
                why = f"flake8 has no rule {code}.{hint}"
                return rule_off(why, "Correct the constraint's rules.")
            why = f"{code} is not a code of flake8 or of a plugin that is known here.{hint}"
            return unknown(why, "Add an example to the constraint, and run --prove.")
        if not installs(self.tree, self.call.cwd, plugin):
            why = f"{code} comes from the plugin {plugin}, which the repository does not install."
            return rule_off(why, f"Install {plugin} next to flake8.")
        convention = self.option("--docstring-convention")
        if re.fullmatch(_BY_CONVENTION, code) and not (convention and convention.value == "all"):
            why = f"Whether {plugin} reports {code} depends on its docstring convention."
            return unknown(why, "Set docstring-convention = all.")
        return None


def _unlisted(setting: Setting, code: str, pattern: str, codes: tuple[str, ...]) -> Fix:
    """The entries of per-file-ignores are one text, in which a code may stand many times."""
    say = f"Take {code} out of the entry for '{pattern}', or narrow the entry."
    entry = re.search(
        rf"{re.escape(pattern)}\s*:[A-Z\d, ]*[A-Z\d]", "\n".join(as_strings(setting.raw))
    )
    if not (entry and code in codes and (place := setting.place(pattern))):
        return say
    kept = ",".join(other for other in codes if other != code)
    return ReplaceText(place, entry[0], kept and f"{pattern}: {kept}", say)


def _in_family(code: str, prefix: str) -> bool:
    return code.startswith(prefix) and not code[len(prefix) :].strip("0123456789")


def _matches(pattern: str, folder: str, entry: str) -> bool:
    if "/" not in pattern and pattern != ".":
        return fnmatchcase(posixpath.basename(entry), pattern) or fnmatchcase(f"/{entry}", pattern)
    anchored = join(folder, pattern)
    return anchored is not None and fnmatchcase(entry, anchored)
