import json

import pytest

from tests.tools.calls import overall, react

FILES = {
    "biome.json": """
        {"files": {"includes": ["**", "!gen"]},
        "linter": {"rules": {"suspicious": {"noConsole": "error", "noVar": {"level": "warn"}}}},
        "overrides": [{"includes": ["cli/**"], "linter": {"rules": {"suspicious": {"noConsole":
        "off"}}}}]}
        """,
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("biome init", None),
        ("biome ci", "biome fails"),
        ("biome format .", "biome fails"),
        ("biome check --write .", "biome rewrites"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("biome ci", "gen/a.ts", None, "skips"),
        ("biome ci", "a.ts", "suspicious/noConsole", "fails"),
        ("biome ci", "cli/a.ts", "noConsole", "rule-off"),
        ("biome format", "a.ts", "noConsole", "rule-off"),
        ("biome lint", "a.ts", "noVar", "prints"),
        ("biome lint --error-on-warnings", "a.ts", "noVar", "fails"),
        ("biome ci", "a.ts", "noDebugger", "unknown"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_a_comment_covers_the_file(repo):
    repo.write({**FILES, "a.ts": "// biome-ignore-all lint/suspicious/noConsole: why"})
    assert react(repo, "biome ci", "a.ts", "noConsole") == "rule-off"


def test_bases_and_overrides_leave_files_out(repo):
    override = '{"include": ["old"], "linter": {"enabled": false}}'
    config = f'{{"extends": ["./base.json"], "overrides": [{override}]}}'
    repo.write({"biome.json": config, "base.json": '{"files": {"ignore": ["gen"]}}'})
    assert react(repo, "biome ci", "src/gen/a.ts") == "skips"
    assert react(repo, "biome lint", "old/a.ts") == "skips"
    assert react(repo, "biome ci", "old/a.ts") == "fails"


@pytest.mark.parametrize(
    ("categories", "expected"),
    [
        ("lint/suspicious", "rule-off"),
        ("lint/style/useConst lint/suspicious/noConsole", "rule-off"),
        ("lint/suspicious/noConsole lint/style", "rule-off"),
        ("lint/style", "fails"),
        ("lint/suspicious/noVar lint/style", "fails"),
    ],
)
def test_a_comment_may_name_a_group_or_several_rules(repo, categories, expected):
    repo.write({**FILES, "a.ts": f"// biome-ignore-all {categories}: why"})
    assert react(repo, "biome ci", "a.ts", "noConsole") == expected


@pytest.mark.parametrize(
    ("group", "level", "expected"),
    [
        ("suspicious", "off", "rule-off"),
        ("suspicious", "warn", "prints"),
        ("suspicious", "on", "unknown"),
        ("style", "off", "fails"),
    ],
)
def test_an_override_may_set_the_level_of_a_group(repo, group, level, expected):
    override = {"includes": ["cli/**"], "linter": {"rules": {group: level}}}
    config = {"linter": {"rules": {"suspicious": {"noConsole": "error"}}}, "overrides": [override]}
    repo.write({"biome.json": json.dumps(config)})
    assert react(repo, "biome ci", "cli/a.ts", "noConsole") == expected
    assert react(repo, "biome ci", "a.ts", "noConsole") == "fails"


@pytest.mark.parametrize(
    ("command", "categories", "expected"),
    [
        ("biome lint", "lint", "rule-off"),
        ("biome ci", "lint", "rule-off"),
        ("biome format", "format", "rule-off"),
        ("biome ci --linter-enabled=false", "lint format", "rule-off"),
        ("biome ci", "lint/style", "fails"),
        ("biome ci", "format", "fails"),
        ("biome format", "lint", "fails"),
    ],
)
def test_a_comment_counts_when_no_rule_is_named(repo, command, categories, expected):
    repo.write({**FILES, "a.ts": f"// biome-ignore-all {categories}: why"})
    assert react(repo, command, "a.ts") == expected
