"""What the compiler makes of a violation in one project."""

import re
from functools import cached_property

from harness.errors import Place
from harness.formats.remedy import Fix, RemoveFlag, SetKey
from harness.repo.scans import text_with
from harness.text.regex import lazy
from harness.tools.base import (
    FAILS,
    Answer,
    Reaction,
    cached_method,
    rule_off,
    skips,
    unknown,
)
from harness.tools.comments import comment_at
from harness.tools.linter import Linter
from harness.tools.models.node import major_version
from harness.tools.models.tsc.imports import reached
from harness.tools.models.tsc.project import Project
from harness.tools.settings import Setting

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


class Compilation:
    """One project under a call's flags. When the call names files, it reads no project."""

    def __init__(self, check: Linter, project: Project | None) -> None:
        self._check, self._project = check, project
        self._options = dict(project.options) if project else {}
        typed = {word.lower(): word for word in check.call.args}
        for flag, value in check.args.options:
            self._options[flag.lstrip("-")] = Setting(typed.get(flag, flag), value != "false")

    def _setting(self, name: str) -> Setting | None:
        found = self._options.get(name)
        return found if found and found.value is not None else None

    def _switch(self, name: str) -> Setting | None:
        found = self._options.get(name)
        return found if found and found.value else None

    def unchecked(self) -> Answer | None:
        if setting := self._switch("nocheck"):
            return setting.turns_off("type checking")
        if self._project and self._project.is_empty:
            why = f"{self._project.path} lists no files, and only `tsc -b` follows its references."
            return skips(why, "Run `tsc -b`.", Place(self._project.path))
        return None

    def on(self, path: str, rule: str | None) -> Answer:
        tree, spec = self._check.tree, self._check.spec
        if reason := self.unchecked():
            return reason
        if path.endswith(spec.also) and not self._switch("checkjs"):
            return skips("tsc checks JavaScript only with checkJs.", "Turn checkJs on.")
        roots = self._project or self._check.targets
        if (miss := roots.miss(path)) and path not in reached(tree, roots, spec.endings):
            return miss
        if (lenient := self._switch("skiplibcheck")) and re.search(r"\.d\.[cm]?ts$", path):
            fix = lenient.change(False, "Turn skipLibCheck off, or make it a .ts file.")
            return lenient.answer(Reaction.SKIPS, "skipLibCheck leaves out every .d.ts file.", fix)
        text = text_with(tree, path, "@ts-nocheck")
        if text and (match := _NO_CHECK_COMMENT.match(text)):
            return comment_at(path, text, match, 1).turns_off("type checking")
        return FAILS if rule is None else self._rule(rule.lstrip("-"))

    @cached_property
    def options_on(self) -> list[str]:
        """`strict` goes by its members, less two that configs which spell it out omit."""
        names = (*_STRICT.split(), *_OPT_IN.split(), *_OPT_OUT)
        omitted = ("alwaysStrict", "strictBuiltinIteratorReturn")
        return [name for name in names if name not in omitted and self._rule(name) == FAILS]

    @cached_method
    def _rule(self, rule: str) -> Answer:
        answers = [self._option(name) for name in _needed(rule)]
        return next((answer for answer in answers if answer != FAILS), FAILS)

    def _option(self, option: str) -> Answer:
        name, project, call = option.lower(), self._project, self._check.call
        in_strict = name in _STRICT.lower().split()
        if not in_strict and name not in (*_OPT_IN.lower().split(), *_OPT_OUT, "strict"):
            why = f"`{option}` is not a checking option that the audit knows."
            return unknown(why, "Name a compiler option, such as noImplicitAny, under `rules`.")
        wanted = name not in _OPT_OUT
        file = project.path if project else ""
        say = f'Set "{option}": {str(wanted).lower()} in {file or "the command"}.'
        fix: Fix = SetKey(file, ("compilerOptions", option), wanted, say) if file else say
        own = self._setting(name)
        if setting := own or (self._setting("strict") if in_strict else None):
            why = f"`{option}` is turned off."
            if own and own.is_flag and wanted:
                fix = RemoveFlag(f"{own.name} false", say=say, instead=own.name)
            elif own:
                fix = own.change(wanted, say)
            return FAILS if setting.value is wanted else rule_off(why, fix, setting.place())
        if project is None:
            fix = "Run tsc with no file names, so that it reads tsconfig.json."
        elif base := project.unread:
            why = f"`{option}` may be set by {base.value}, which is not in the repository."
            return unknown(why, fix, base.place())
        place = Place(file) if file else None
        if in_strict or name == "strict":
            major = major_version(call, self._check.tree, "typescript")
            if call.program == "tsgo" or (major or 0) >= 6:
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
