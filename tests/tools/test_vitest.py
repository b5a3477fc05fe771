import pytest

from tests.tools.calls import check, overall, react

FILES = {
    "vitest.config.ts": """
        import { defineConfig, configDefaults } from 'vitest/config'
        export default defineConfig({ test: { exclude: [...configDefaults.exclude, 'e2e/**'] }
        })
        """,
    "many.ts": """
        export default { test: { projects: ['apps/*', { test: { name: 'b', include: ['b/**'] }
        }] } }
        """,
    "apps/a/vite.config.js": "export default { test: { name: 'a' } }",
}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("vitest bench", None),
        ("vitest run", "vitest fails"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("command", "path", "rule", "expected"),
    [
        ("vitest run", "src/a.ts", None, "fails"),
        ("vitest run", "a.spec.mts", None, "fails"),
        ("vitest run", "e2e/a.test.ts", None, "skips"),
        ("vitest run unit", "a.test.ts", None, "skips"),
        ("vitest -c many.ts", "apps/a/a.test.ts", None, "fails"),
        ("vitest -c many.ts", "a.test.ts", None, "skips"),
        ("vitest -c many.ts --project a", "b/a.test.ts", None, "skips"),
    ],
)
def test_files_and_rules(repo, command, path, rule, expected):
    assert react(repo.write(FILES), command, path, rule) == expected


def test_it_reads_only_the_tests_that_it_collects(repo):
    run = check(repo.write(FILES), "vitest")
    assert [run.reads(path) for path in ("a.test.ts", "a.ts", "e2e/a.test.ts")] == [
        True,
        False,
        False,
    ]


def test_one_pattern_may_name_several_configs_of_a_folder(repo):
    config = "export default { test: { %s } }"
    files = {f"a/vitest.{n}.ts": config % f"include: ['{n}/**']" for n in ("e2e", "unit")}
    repo.write({"vitest.config.ts": config % "projects: ['a/vitest.{e2e,unit}.ts']", **files})
    found = [react(repo, "vitest", f"a/{name}/a.test.ts") for name in ("e2e", "unit", "other")]
    assert found == ["fails", "fails", "skips"]
