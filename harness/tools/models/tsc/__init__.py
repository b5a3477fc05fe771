"""The TypeScript compiler. A rule is the name of a compiler option."""

import re
from functools import cached_property

from harness.errors import Place
from harness.formats.remedy import Fix, RemoveFlag, SetKey
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    Check,
    Reaction,
    rule_off,
    skips,
    unknown,
)
from harness.tools.comments import comment_at
from harness.tools.linter import Linter, unless
from harness.tools.models.node import major_version
from harness.tools.models.tsc.imports import reached
from harness.tools.models.tsc.project import Project, config_path, project
from harness.tools.paths import find_up
from harness.tools.settings import Setting
from harness.tools.spec_registry import built_in

_NO_CHECK = "-v --init --showconfig --listfilesonly --clean --dry --all"
_STRICT = """
    noImplicitAny noImplicitThis strictBindCallApply strictBuiltinIteratorReturn strictFunctionTypes
    strictNullChecks strictPropertyInitialization useUnknownInCatchVariables alwaysStrict
"""
_OPT_IN = """
    noUnusedLocals noUnusedParameters noImplicitReturns noImplicitOverride noUncheckedIndexedAccess
    noFallthroughCasesInSwitch noPropertyAccessFromIndexSignature exactOptionalPropertyTypes
    isolatedModules isolatedDeclarations verbatimModuleSyntax erasableSyntaxOnly
"""
# These make errors when they are false.
_OPT_OUT = ("allowunreachablecode", "allowunusedlabels")
_NEED_NULL_CHECKS = ("nouncheckedindexedaccess", "strictpropertyinitialization")
_NO_CHECK_COMMENT = lazy(r"(?:\s|#!.*|/\*(?s:.*?)\*/|//(?!/?\s*@ts-nocheck\b).*)*+(//.*)")


def recognise(call: Call, tree: Tree) -> list[Check]:
    words: list[str] = []
    for word in call.args:
        if word in ("true", "false") and words and words[-1].startswith("-"):
            words[-1] += f"={word}"
        else:
            words.append(word.lower() if word.startswith("-") and "=" not in word else word)
    args = Arguments(words, built_in("tsc").takes_value)
    return unless(Tsc("tsc", call, tree, args), *_NO_CHECK.split())


class Tsc(Linter):
    @cached_property
    def _builds(self) -> bool:
        return self.args.has("-b", "--build")

    @cached_property
    def _given(self) -> dict[str, Setting]:
        typed = {word.lower(): word for word in self.call.args}
        return {
            n.lstrip("-"): Setting(typed.get(n, n), value != "false")
            for n, value in self.args.options
        }

    @cached_property
    def _projects(self) -> list[Project] | Answer:
        """None at all when files are named: the compiler then reads no config."""
        names = list(self.operands) if self._builds else self.args.values("-p", "--project")[-1:]
        if COMPUTED in self.call.cwd + "".join([*names, *self.operands]):
            why = f"The project that {self.call.program} checks is computed at run time."
            return unknown(why, "Name the tsconfig.json in the command.")
        if not self._builds and not names and (self.operands or self.call.handed):
            return []
        paths = [config_path(self.tree, self.call.cwd, name) for name in names]
        paths = paths or [find_up(self.tree, self.call.cwd, self.config_names)]
        if None in paths:
            return unknown("The tsconfig.json is not in the repository.", "Commit it.")
        for path in paths if self._builds else ():
            paths += [p for p in project(self.tree, path or "").references if p not in paths]
        return [project(self.tree, path) for path in paths if path]

    def outcome(self) -> Answer:
        if isinstance(self._projects, Answer):
            return self._unchecked(None) or FAILS
        reasons = [self._unchecked(each) for each in self._projects] or [self._unchecked(None)]
        return FAILS if None in reasons else reasons[-1] or FAILS

    def _unchecked(self, each: Project | None) -> Answer | None:
        if (setting := self._setting(each, "nocheck")) and setting.value:
            return setting.turns_off("type checking")
        if each and each.is_empty:
            why = f"{each.path} lists no files, and only `tsc -b` follows its references."
            return skips(why, "Run `tsc -b`.", Place(each.path))
        return None

    def _setting(self, each: Project | None, name: str) -> Setting | None:
        found = self._given.get(name) or (each.options.get(name) if each else None)
        return found if found and found.value is not None else None

    def on(self, path: str, rule: str | None) -> Answer:
        if isinstance(self._projects, Answer):
            return self._projects
        projects: list[Project | None] = [*self._projects] or [None]
        answers = [self._in_project(each, path, rule) for each in reversed(projects)]
        order = [Reaction.FAILS, Reaction.UNKNOWN, Reaction.RULE_OFF, Reaction.SKIPS]
        return min(answers, key=lambda answer: order.index(answer.reaction))

    reads = Check.reads  # `on` decides that too

    def _in_project(self, each: Project | None, path: str, rule: str | None) -> Answer:
        if reason := self._unchecked(each):
            return reason
        checks_js = self._setting(each, "checkjs")
        if path.endswith(self.spec.also) and not (checks_js and checks_js.value):
            return skips("tsc checks JavaScript only with checkJs.", "Turn checkJs on.")
        if (miss := self._not_root(each, path)) and path not in self._reached(each):
            return miss
        lenient = self._setting(each, "skiplibcheck")
        if lenient and lenient.value and re.search(r"\.d\.[cm]?ts$", path):
            why = "skipLibCheck leaves out every .d.ts file."
            return lenient.answer(
                Reaction.SKIPS,
                why,
                lenient.change(False, "Turn skipLibCheck off, or make it a .ts file."),
            )
        text = self.tree.read(path) or ""
        if "@ts-nocheck" in text and (match := _NO_CHECK_COMMENT.match(text)):
            return comment_at(path, text, match, 1).turns_off("type checking")
        return FAILS if rule is None else self._rule(each, rule.lstrip("-"))

    def _not_root(self, each: Project | None, path: str) -> Answer | None:
        return each.miss(path) if each else self.targets.miss(path)

    def _reached(self, each: Project | None) -> set[str]:
        key = (reached, each or self)
        if key not in self.tree.memo:
            endings = self.spec.endings
            sources = (path for path in self.tree.files if path.endswith(endings))
            roots = [path for path in sources if not self._not_root(each, path)]
            self.tree.memo[key] = reached(self.tree, roots, each)
        found: set[str] = self.tree.memo[key]
        return found

    def _rule(self, each: Project | None, rule: str) -> Answer:
        key = (self, each, rule)
        if key not in self.tree.memo:
            answers = [self._option(each, name) for name in _needed(rule)]
            self.tree.memo[key] = next((answer for answer in answers if answer != FAILS), FAILS)
        answer: Answer = self.tree.memo[key]
        return answer

    def _option(self, each: Project | None, option: str) -> Answer:
        name = option.lower()
        in_strict = name in _STRICT.lower().split()
        if not in_strict and name not in (*_OPT_IN.lower().split(), *_OPT_OUT, "strict"):
            why = f"`{option}` is not a checking option that the audit knows."
            return unknown(why, "Name a compiler option, such as noImplicitAny, under `rules`.")
        wanted = name not in _OPT_OUT
        say = f'Set "{option}": {str(wanted).lower()} in {each.path if each else "the command"}.'
        fix: Fix = SetKey(each.path, ("compilerOptions", option), wanted, say) if each else say
        own = self._setting(each, name)
        if setting := own or (self._setting(each, "strict") if in_strict else None):
            why = f"`{option}` is turned off."
            if own and own.is_flag and wanted:
                fix = RemoveFlag(f"{own.name} false", say=say, instead=own.name)
            elif own:
                fix = own.change(wanted, say)
            return FAILS if setting.value is wanted else rule_off(why, fix, setting.place())
        if each is None:
            fix = "Run tsc with no file names, so that it reads tsconfig.json."
        elif each.unread:
            why = f"`{option}` may be set by {each.unread.value}, which is not in the repository."
            return unknown(why, fix, each.unread.place())
        place = Place(each.path) if each else None
        if in_strict or name == "strict":
            major = major_version(self.call, self.tree, "typescript")
            if self.call.program == "tsgo" or (major or 0) >= 6:
                return FAILS
            if major is None:
                why = "`strict` is on by default from TypeScript 6, and no version is pinned."
                return unknown(why, fix, place)
        return rule_off(f"`{option}` is not turned on.", fix, place)


def _needed(rule: str) -> list[str]:
    """`strict` holds only while none of the options that it stands for is turned off."""
    if rule.lower() == "strict":
        return [rule, *_STRICT.split()]
    return [rule, "strictNullChecks"] if rule.lower() in _NEED_NULL_CHECKS else [rule]
