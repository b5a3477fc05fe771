"""The commands behind nx's executors, and behind the targets that its plugins infer."""

from collections.abc import Mapping
from typing import NamedTuple

from harness.formats.globs import expand_braces


class Executor(NamedTuple):
    """Each option becomes a flag of the command, under its own name unless it is `renamed`."""

    command: str
    files: str = ""  # the option that lists them
    default_files: str = ""
    renamed: Mapping[str, str] = {}
    dropped: tuple[str, ...] = ()
    in_project: bool = False  # it runs in the project's folder


class Inferred(NamedTuple):
    """A plugin gives the target to each project that has one of the tool's configs."""

    plugin: str
    option: str  # that renames the target
    target: str
    command: str
    config: str
    inherits: bool = False  # a config above the project will do

    @property
    def configs(self) -> tuple[str, ...]:
        return tuple(expand_braces(self.config))


_ESLINT = Executor(
    "eslint",
    "lintFilePatterns",
    "{projectRoot}",
    {"eslintConfig": "config", "maxWarnings": "max-warnings", "ignorePath": "ignore-path"},
    ("force", "silent", "hasTypeAwareRules", "errorOnUnmatchedPattern"),
)
_JEST = Executor("jest", "testFile", "", {"jestConfig": "config", "codeCoverage": "coverage"})
_VITEST = Executor(
    "vitest run", "testFiles", "", {"configFile": "config"}, ("reportsDirectory",), True
)
EXECUTORS = {
    **dict.fromkeys(
        ("@nx/eslint:lint", "@nx/linter:eslint", "@angular-eslint/builder:lint"), _ESLINT
    ),
    "@nx/jest:jest": _JEST,
    **dict.fromkeys(("@nx/vite:test", "@nx/vitest:test", "@analogjs/vitest-angular:test"), _VITEST),
    "@nx/playwright:playwright": Executor("playwright test", "testFiles", in_project=True),
    "@nx/cypress:cypress": Executor(
        "cypress run", dropped=("cypressConfig", "devServerTarget", "testingType"), in_project=True
    ),
    "@nx/js:tsc": Executor(
        "tsc", renamed={"tsConfig": "project"}, dropped=("main", "assets", "outputPath", "rootDir")
    ),
    "nx-stylelint:lint": Executor("stylelint", "lintFilePatterns", dropped=("force",)),
}

_SCRIPT = "{js,cjs,mjs,ts,cts,mts}"
_VITE = f"{{vite,vitest}}.config.{_SCRIPT}"
_ESLINT_CONFIG = f"{{eslint.config.{_SCRIPT},.eslintrc.json,.eslintrc.js}}"
INFERRED = (
    Inferred("@nx/eslint/plugin", "targetName", "lint", "eslint .", _ESLINT_CONFIG, inherits=True),
    Inferred("@nx/jest/plugin", "targetName", "test", "jest", f"jest.config.{_SCRIPT}"),
    Inferred("@nx/vite/plugin", "testTargetName", "test", "vitest", _VITE),
    Inferred("@nx/vitest", "testTargetName", "test", "vitest", _VITE),
    Inferred("@nx/js/typescript", "typecheck", "typecheck", "tsc --build", "tsconfig.json"),
    Inferred(
        "@nx/playwright/plugin",
        "targetName",
        "e2e",
        "playwright test",
        f"playwright.config.{_SCRIPT}",
    ),
    Inferred("@nx/cypress/plugin", "targetName", "e2e", "cypress run", f"cypress.config.{_SCRIPT}"),
)
# Words in the name of any other executor or plugin, and the tool that it may run.
_WORDS = {"lint": "eslint", "jest": "jest", "vite": "vitest", "typescript": "tsc", "tsc": "tsc"}


def mentioned(text: str) -> str:
    return " ".join([text, *(tool for word, tool in _WORDS.items() if word in text)])
