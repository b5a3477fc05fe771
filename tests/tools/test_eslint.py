import json

import pytest

from harness.errors import Place, Unreadable
from tests.tools.calls import check, overall, react

IMPORTS = """import js from "@eslint/js"; import ts from "typescript-eslint";
import { defineConfig, globalIgnores } from "eslint/config"; import other from "other";
import prettier from "eslint-config-prettier"; import react from "eslint-plugin-react";
const on = { rules: { "no-console": "error" } }, off = { rules: { "no-console": 0 } };
"""


def flat(repo, blocks, major=9):
    manifest = json.dumps({"devDependencies": {"eslint": f"^{major}.0.0"}})
    config = f"{IMPORTS}export default defineConfig([{blocks}]);"
    return repo.write({"eslint.config.js": config, "package.json": manifest})


@pytest.mark.parametrize(
    ("blocks", "path", "expected"),
    [
        ("on", "src/a.js", "fails"),
        ("on, off", "src/a.js", "rule-off"),
        ("js.configs.recommended", "src/a.js", "rule-off"),
        ('{rules: {"no-console": ["warn", {}]}}', "src/a.js", "prints"),
        ('on, {...off, files: ["src/cli/**"]}', "src/cli/a.js", "rule-off"),
        ('on, {...off, files: ["src/cli/**"]}', "src/a.js", "fails"),
        ('on, {...off, files: ["*.js"]}', "src/a.js", "fails"),
        ('{...on, files: [["src/**", "**/*.mjs"]]}', "src/a.js", "rule-off"),
        ('{...on, ignores: ["src"]}', "src/a.js", "fails"),
        ('{...on, ignores: ["src/**"]}', "src/a.js", "rule-off"),
        ('on, {ignores: ["src"]}', "src/a.js", "skips"),
        ('on, {ignores: ["gen"]}', "src/gen/a.js", "fails"),
        ('on, globalIgnores(["**/gen/"])', "src/gen/a.js", "skips"),
        ('on, {ignores: ["src/*", "!src/a.js"]}', "src/a.js", "fails"),
        ('on, {ignores: ["src/**", "!src/a.js"]}', "src/a.js", "skips"),
        ("on, {ignores: other.list}", "src/a.js", "unknown"),
        ("on", "src/a.ts", "skips"),
        ('{...on, files: ["src/**"]}', "src/a.ts", "skips"),
        ('{...on, files: ["src/**/*.?(m)ts"]}', "src/a.ts", "fails"),
        ("on, ...ts.configs.recommended", "src/a.ts", "fails"),
        ('on, new other.FlatCompat().extends("prettier")', "src/a.js", "fails"),
        ("on, {basePath: other.base}", "src/a.js", "unknown"),
        ("on, other", "src/a.js", "unknown"),
        ("other(), on", "src/a.js", "fails"),
        ("{...other, ...on}", "src/a.js", "unknown"),
        ("other, on", "src/a.ts", "unknown"),
        ("on, prettier, react.configs.flat.recommended", "src/a.js", "fails"),
        ("{rules: {...on.rules, ...other.rules}}", "src/a.js", "unknown"),
        ("{rules: {...other.rules, ...on.rules}}", "src/a.js", "fails"),
        ('{rules: {"no-console": process.env.CI ? 2 : 0}}', "src/a.js", "unknown"),
        ("on, {...off, files: other.files}", "src/a.js", "unknown"),
        ('{files: ["lib/**"], extends: [on]}', "src/a.js", "rule-off"),
        ('{files: ["lib/**"], extends: [on]}', "lib/a.js", "fails"),
        ('...[on].map((c) => ({...c, files: ["lib/**"]}))', "src/a.js", "rule-off"),
        ('{...on, basePath: "lib", files: ["*.js"]}', "lib/a.js", "fails"),
    ],
)
def test_flat_blocks(repo, blocks, path, expected):
    assert react(flat(repo, blocks), "eslint .", path, "no-console") == expected


@pytest.mark.parametrize(
    ("blocks", "path", "rule", "expected"),
    [
        ("js.configs.recommended", "a.js", "no-debugger", "fails"),
        ("{rules: {...js.configs.recommended.rules}}", "a.js", "no-debugger", "fails"),
        ("{...js.configs.recommended, rules: {}}", "a.js", "no-debugger", "rule-off"),
        ('{extends: ["js/recommended"]}', "a.js", "no-undef", "fails"),
        ("js.configs.recommended, ts.configs.recommended", "a.ts", "no-undef", "rule-off"),
        ("js.configs.recommended, ts.configs.recommended", "a.js", "no-undef", "fails"),
        ("ts.configs.strict", "a.ts", "@typescript-eslint/no-explicit-any", "fails"),
        ("ts.configs.strict", "a.ts", "@typescript-eslint/no-floating-promises", "rule-off"),
        ("ts.configs.strictTypeChecked", "a.ts", "@typescript-eslint/await-thenable", "fails"),
        ("{rules: ts.configs.strict.rules}", "a.js", "@typescript-eslint/no-namespace", "rule-off"),
        ('{rules: {"react/jsx-key": 2}}, prettier', "a.js", "react/jsx-key", "fails"),
        ("{rules: {eqeqeq: 1}}, prettier", "a.js", None, "prints"),
        ("{rules: {semi: 2}}, prettier", "a.js", "semi", "rule-off"),
        ("react.configs.flat.recommended", "a.js", "react/jsx-key", "unknown"),
    ],
)
def test_presets(repo, blocks, path, rule, expected):
    assert react(flat(repo, blocks), "eslint", path, rule) == expected


@pytest.mark.parametrize(
    ("flags", "rule", "expected"),
    [
        ("", "no-console", "prints"),
        ("--max-warnings 0", "no-console", "fails"),
        ("--max-warnings=0 --quiet", "no-console", "fails"),
        ("--max-warnings 10", "no-console", "prints"),
        ("--max-warnings $X", "no-console", "unknown"),
        ("--rule 'no-console: error'", "no-console", "fails"),
        ("""--rule '{"no-var": "off"}'""", "no-var", "rule-off"),
        ("--fix", "no-var", "rewrites"),
        ("--fix", "no-debugger", "fails"),
        ("--ignore-pattern 'src/**'", "no-var", "skips"),
        ("lib", "no-var", "skips"),
        ("-c missing.js", "no-var", "unknown"),
    ],
)
def test_flags(repo, flags, rule, expected):
    flat(repo, '{rules: {"no-console": 1, "no-var": 2, "no-debugger": 2}}')
    assert react(repo, f"eslint {flags}", "src/a.js", rule) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("// Licence\n/* eslint-disable */\nf()", "rule-off"),
        ("/* eslint-disable no-var, no-console -- why */", "rule-off"),
        ('/* eslint no-console: "off" */', "rule-off"),
        ("/* eslint-disable no-var */", "fails"),
        ("/* eslint-disable-next-line */\nf()", "fails"),
        ("/* eslint-disable */\nf()\n/* eslint-enable */", "fails"),
        ("// eslint-disable\nf()", "fails"),
    ],
)
def test_whole_file_comments(repo, text, expected):
    flat(repo, "on").write({"a.js": text})
    assert react(repo, "eslint", "a.js", "no-console") == expected
    assert react(repo, "eslint --no-inline-config", "a.js", "no-console") == "fails"


@pytest.mark.parametrize(("major", "expected"), [(9, "fails"), (10, "rule-off")])
def test_only_version_10_reads_the_nearest_config(repo, major, expected):
    flat(repo, "on", major).write({"src/eslint.config.js": "export default [{}]"})
    assert react(repo, "eslint .", "src/a.js", "no-console") == expected


def test_a_nested_config_in_an_ignored_folder_is_not_reached(repo):
    flat(repo, 'globalIgnores(["src"])', 10)
    repo.write({"src/eslint.config.js": "export default [{ rules: { eqeqeq: 2 } }]"})
    assert react(repo, "eslint .", "src/a.js", "eqeqeq") == "skips"
    assert react(repo, "eslint src", "src/a.js", "eqeqeq") == "fails"


def test_the_deciding_line_may_be_in_an_imported_file(repo):
    repo.write(
        {
            "eslint.config.mjs": 'import { base } from "./lint/base.js"; export default base(0)',
            "lint/base.js": "export const base = (level) => [\n{ rules: {\neqeqeq: level } }]",
        }
    )
    assert check(repo, "eslint").on("a.js", "eqeqeq").place == Place("lint/base.js", 3)


def test_a_config_of_warnings_cannot_fail(repo):
    repo.write({"eslint.config.js": 'export default [{ rules: { eqeqeq: "warn" } }]'})
    assert overall(repo, "eslint .") == "eslint prints"
    assert overall(repo, "eslint . --max-warnings 0") == "eslint fails"
    assert overall(repo, "eslint --print-config a.js") is overall(repo, "next build") is None


LEGACY = {
    ".eslintrc.yml": """
        extends: [./base.json]
        ignorePatterns: [gen/]
        overrides:
          - {files: ["*.test.js"], rules: {no-console: "off"}}
          - {files: ["typed/*.ts"]}
        """,
    "base.json": '{"extends": "airbnb", "rules": {"no-console": 2}}',
    ".eslintignore": "old\n",
    "own/.eslintrc.js": "module.exports = { root: true }",
    "soft/package.json": '{"eslintConfig": {"rules": {"no-console": 1}}}',
}


@pytest.mark.parametrize(
    ("command", "path", "expected"),
    [
        ("eslint .", "src/a.js", "fails"),
        ("eslint .", "src/a.test.js", "rule-off"),
        ("eslint .", "src/gen/a.js", "skips"),
        ("eslint .", "old/a.js", "skips"),
        ("eslint .", ".hidden/a.js", "skips"),
        ("eslint . --no-ignore", ".hidden/a.js", "skips"),
        ("eslint .", "own/a.js", "rule-off"),
        ("eslint .", "soft/a.js", "prints"),
        ("eslint .", "typed/a.ts", "fails"),
        ("eslint . --ext .js", "typed/a.ts", "skips"),
        ("eslint .", "src/a.ts", "unknown"),
        ("eslint . --ext .js,.ts", "src/a.ts", "fails"),
        ("eslint 'src/**/*.ts'", "src/a.ts", "fails"),
        ("next lint", "src/a.tsx", "fails"),
        ("next lint", "scripts/a.js", "skips"),
    ],
)
def test_legacy_cascade(repo, command, path, expected):
    assert react(repo.write(LEGACY), command, path, "no-console") == expected


def test_a_config_that_extends_itself_is_refused(repo):
    repo.write({".eslintrc.json": '{"extends": "./.eslintrc.json"}'})
    with pytest.raises(Unreadable, match="extends itself"):
        react(repo, "eslint .", "a.js")


@pytest.mark.parametrize(
    ("patterns", "expected"), [('["src"]', "skips"), ('["gen"]', "fails"), ("list()", "unknown")]
)
def test_legacy_ignore_patterns(repo, patterns, expected):
    config = f"module.exports = {{ignorePatterns: {patterns}, rules: {{eqeqeq: 2}}}};"
    repo.write({".eslintrc.js": config})
    assert react(repo, "eslint .", "src/a.js", "eqeqeq") == expected
