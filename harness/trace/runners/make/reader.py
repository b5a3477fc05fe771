"""Read makefiles into variables and rules, as make's first phase does."""

import copy
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.paths import seen_from
from harness.trace.context import Context
from harness.trace.runners.make.functions import stem
from harness.trace.runners.make.variables import (
    Assignment,
    Variables,
    find_outside,
    split_arguments,
)

_CONDITIONAL = lazy(r"(ifeq|ifneq|ifdef|ifndef|else|endif)(?![^\s(])\s*(.*)", re.DOTALL)
_MODIFIER = lazy(r"(export|override|private)\s+(?![:+?!]*=)")
_DEFINE = lazy(r"define\s+(.+?)\s*(:{0,3}=|[+?!]=)?$")
_INCLUDE = lazy(r"([-s]?)include\s+(.*)")
_QUOTED = lazy(r"""(["'])(.*?)\1\s*(["'])(.*)\3""")
GOALS = "MAKECMDGOALS"
_COLON = "\0"  # stands for an escaped colon, as in the target `lint\:fix`


class Line(NamedTuple):
    place: Place
    raw: str  # with its continuation lines
    text: str  # joined, and without its comment


class Rule(NamedTuple):
    place: Place
    needs: list[str]
    order_only: list[str]
    recipe: list[tuple[Place, str]]
    double: bool = False
    stem: str = ""


@lru_cache(maxsize=512)
def _lines(text: str, start: Place, numbered: bool) -> tuple[Line, ...]:
    lines, number = [], start.line
    for match in re.finditer(r"((?:[^\\\n]+|\\.?)*+)\n?", text, re.DOTALL):
        raw = match[1]
        joined = re.sub(r"[ \t]*(?:\\\n[ \t]*)+", " ", raw) if "\n" in raw else raw
        lines.append(Line(Place(start.file, number), raw, _uncomment(joined).lstrip()))
        number += numbered * (raw.count("\n") + 1)
    return tuple(lines)


def _uncomment(text: str) -> str:
    if "#" not in text:
        return text
    hidden = text.replace("\\#", "\0")
    start = find_outside(hidden, "#") if "$" in hidden.partition("#")[0] else hidden.find("#")
    return (hidden if start < 0 else hidden[:start]).replace("\0", "#")


@lru_cache(maxsize=8192)
def parse_assignment(text: str) -> Assignment | None:
    text, origin, export = _take_modifiers(text)
    index = find_outside(text, ":=")
    operator = re.match(r":{0,3}=", text[index:]) if index > 0 else None
    if not operator:
        return None
    start = index - (text[index - 1] in "+?!" and operator[0] == "=")
    end = index + operator.end()
    return Assignment(text[:start].strip(), text[start:end], text[end:].lstrip(), origin, export)


def _take_modifiers(text: str) -> tuple[str, str, bool]:
    """The rest of the text, the origin of its variable, and whether that is exported."""
    found = []
    while modifier := _MODIFIER.match(text):
        found.append(modifier[1])
        text = text[modifier.end() :]
    return text, "override" if "override" in found else "file", "export" in found


class Makefile:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.variables = Variables(context, self._evaluate)
        self.rules: dict[str, list[Rule]] = {}
        self.patterns: list[tuple[str, Rule]] = []
        self._for_target: dict[str, list[Assignment]] = {}
        self._for_pattern: list[tuple[str, Assignment]] = []
        self.exported: dict[str, bool] = {}  # "" stands for every variable
        self.assigned: dict[str, Place] = {}
        self.missing: Place | None = None  # the first include that is not in the repository
        self.sees_goals = False
        self.own_flags: tuple[str, Place] | None = None  # what it sets MAKEFLAGS to
        self._reading: list[str] = []

    def copy(self, context: Context) -> "Makefile":
        """Recipes may change it, with `$(eval ...)`. Its lists are replaced, never added to."""
        other = copy.copy(self)
        other.context, other._reading = context, []
        other.variables = self.variables.copy(context, other._evaluate)
        other.rules, other._for_target = dict(self.rules), dict(self._for_target)
        other.exported, other.assigned = dict(self.exported), dict(self.assigned)
        return other

    def read(self, path: str) -> None:
        if path in self._reading:
            return
        self.variables.budget.spend(Place(path), depth=len(self._reading))
        self._reading.append(path)
        shown = seen_from(path, self.context.cwd)
        self.variables.assign(Assignment("MAKEFILE_LIST", "+=", shown))
        text = self.context.tree.read(path) or ""
        self.sees_goals |= GOALS in text
        self._read(_lines(text, Place(path), True))
        self._reading.pop()

    def assignments_for(self, target: str) -> list[Assignment]:
        """Those that hold only while this target is made. Its own come last, and so win."""
        matched = [each for pattern, each in self._for_pattern if stem(pattern, target) is not None]
        return matched + self._for_target.get(target, [])

    def _evaluate(self, text: str) -> None:
        self._read(_lines(text, self.variables.place, False))

    def _read(self, source: tuple[Line, ...]) -> None:
        # For each open conditional: True while in the taken branch, False before it, None after.
        branches: list[bool | None] = []
        recipe: list[tuple[Place, str]] | None = None
        lines, prefix = iter(source), "\t"
        for line in lines:
            active = all(branches)
            if recipe is not None and line.raw.startswith(prefix):
                if active:
                    recipe.append((line.place, line.raw[1:].replace("\n" + prefix, "\n")))
                continue
            if not line.text:
                continue
            self.variables.place = line.place
            self.variables.budget.spend(line.place)
            if conditional := _CONDITIONAL.match(line.text):
                self._branch(branches, conditional[1], conditional[2].strip(), line.place)
            elif "define" in line.text and (define := self._definition(line, lines)):
                if active:
                    self._assign(define)
            elif active:
                recipe = self._statement(line)
                if line.text.startswith(".RECIPEPREFIX"):
                    prefix = self.variables.get(".RECIPEPREFIX")[:1] or "\t"
        if branches:
            raise Unreadable(source[-1].place, "a conditional has no `endif`")

    def _branch(self, branches: list[bool | None], word: str, rest: str, place: Place) -> None:
        if word.startswith("if"):
            branches.append(self._test(word, rest, place) if all(branches) else None)
        elif not branches:
            raise Unreadable(place, f"`{word}` has no conditional before it")
        elif word == "endif":
            branches.pop()
        elif branches[-1] is not False:
            branches[-1] = None
        else:
            chained = _CONDITIONAL.match(rest)
            branches[-1] = self._test(chained[1], chained[2], place) if chained else True

    def _test(self, word: str, text: str, place: Place) -> bool:
        variables = self.variables
        if word.endswith("def"):
            name = variables.expand(text).strip()
            value = variables.values[name].text if name in variables.values else variables.get(name)
            return variables.holds(value, f"ifdef {text}") == (word == "ifdef")
        if quoted := _QUOTED.match(text):
            left, right = quoted[2], quoted[4]
        elif text[:1] == "(" and len(parts := split_arguments(text[1 : text.rfind(")")], 2)) == 2:
            left, right = parts[0].rstrip(), parts[1].lstrip()
        else:
            raise Unreadable(place, f"`{word}` needs two values to compare")
        left, right = variables.expand(left), variables.expand(right)
        if COMPUTED in left + right:
            return variables.choose(f"{word} {text}")
        return (left == right) == (word == "ifeq")

    def _definition(self, line: Line, lines: Iterator[Line]) -> Assignment | None:
        text, origin, export = _take_modifiers(line.text.rstrip())
        if not (define := _DEFINE.match(text)):
            return None
        body: list[str] = []
        depth = 1
        for inner in lines:
            first = inner.text.split()[:1] if not inner.raw.startswith("\t") else []
            depth += (first == ["define"]) - (first == ["endef"])
            if not depth:
                return Assignment(define[1], define[2] or "=", "\n".join(body), origin, export)
            body.append(inner.raw)
        raise Unreadable(line.place, "`define` has no `endef`")

    def _assign(self, assignment: Assignment) -> None:
        name = self.variables.expand(assignment.name)
        self.assigned[name] = self.variables.place
        self.variables.assign(assignment._replace(name=name))
        if assignment.export:
            self.exported[name] = True

    def _statement(self, line: Line) -> list[tuple[Place, str]] | None:
        """Gives the recipe that the next lines add to, if this line starts a rule."""
        expand = self.variables.expand
        word, *rest = line.text.split(None, 1) or [""]
        if assignment := parse_assignment(line.text):
            self._assign(assignment)
        elif include := _INCLUDE.match(line.text):
            for name in expand(include[2]).split():
                self._include(name, bool(include[1]), line.place)
        elif word in ("export", "unexport"):
            names = expand(rest[0]).split() if rest else [""]
            self.exported.update(dict.fromkeys(names, word == "export"))
        elif word == "undefine":
            self.variables.values.pop(expand("".join(rest)).strip(), None)
        elif word != "vpath":
            return self._rule(line)
        return None

    def _include(self, name: str, optional: bool, place: Place) -> None:
        found = self.variables.expand(f"$(wildcard {name})").split()
        paths = [p for word in found if (p := join(self.context.cwd, word)) in self.context.tree]
        for path in filter(None, paths):
            self.read(path)
        if not paths and "*" not in name and (not optional or re.search(r"(?i)\.mk|make", name)):
            self.missing = self.missing or place
            self.variables.incomplete |= not optional

    def _rule(self, line: Line) -> list[tuple[Place, str]] | None:
        expand, text = self.variables.expand, line.text.replace("\\:", _COLON)
        if (colon := find_outside(text, ":")) < 0:
            text = expand(text).replace("$", "$$")
            if not text.replace(COMPUTED, "").strip():
                return None
            if (colon := text.find(":")) < 0:
                raise Unreadable(line.place, "this line is neither a rule nor an assignment")
        targets = [_plain(name) for name in expand(text[:colon].rstrip("&")).split()]
        double, rest = text[colon:].startswith("::"), text[colon:].lstrip(":")
        semicolon = find_outside(rest, ";")
        head = rest if semicolon < 0 else rest[:semicolon]
        if parse_assignment(head.strip()) and (assignment := parse_assignment(rest.lstrip())):
            if assignment.operator.startswith(":"):
                assignment = assignment._replace(text=expand(assignment.text).replace("$", "$$"))
            for target in targets:
                if "%" in target:
                    self._for_pattern = [*self._for_pattern, (target, assignment)]
                else:
                    self._for_target[target] = [*self._for_target.get(target, ()), assignment]
            return None
        recipe = [] if semicolon < 0 else [(line.place, rest[semicolon + 1 :])]
        pattern, _, needs = expand(head).rpartition(":")
        normal, _, order_only = needs.partition("|")
        rule = Rule(line.place, [*map(_plain, normal.split())], order_only.split(), recipe, double)
        for target in targets:
            self._add(target, with_stem(rule, stem(pattern.strip(), target)) if pattern else rule)
        return recipe

    def _add(self, target: str, rule: Rule) -> None:
        self.variables.budget.spend(rule.place)
        if "%" in target:
            self.patterns = [*self.patterns, (target, rule)]
            return
        self.rules[target] = [*self.rules.get(target, ()), rule]
        if (target[0] != "." or "/" in target) and not self.variables.get(".DEFAULT_GOAL"):
            self.variables.assign(Assignment(".DEFAULT_GOAL", "=", target))


def with_stem(rule: Rule, found: str | None) -> Rule:
    needs = [need.replace("%", found or "", 1) for need in rule.needs]
    return rule._replace(needs=needs, stem=found or "")


def _plain(name: str) -> str:
    return name.replace(_COLON, ":").removeprefix("./") or name
