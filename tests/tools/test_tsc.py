import json

import pytest

from harness.errors import Place, Unreadable
from tests.tools.calls import check, overall, react

STRICT = {"compilerOptions": {"strict": True}}


def project(repo, config, major=5):
    manifest = {"devDependencies": {"typescript": f"~{major}.0.0"}}
    files = {"tsconfig.json": config, "package.json": manifest, "config/base.json": STRICT}
    return repo.write({name: json.dumps(data, indent=1) for name, data in files.items()})


@pytest.mark.parametrize(
    ("options", "flags", "rule", "expected"),
    [
        ({}, "", "noImplicitAny", "fails"),
        ({}, "", "strict", "fails"),
        ({}, "", "noUnusedLocals", "rule-off"),
        ({}, "--noUnusedLocals", "noUnusedLocals", "fails"),
        ({}, "--strict false", "noImplicitAny", "rule-off"),
        ({"noImplicitAny": False}, "--strict", "noImplicitAny", "rule-off"),
        ({"strictNullChecks": False}, "", "strict", "rule-off"),
        ({"allowUnreachableCode": False}, "", "allowUnreachableCode", "fails"),
        ({"noCheck": True}, "", None, "rule-off"),
        ({}, "src/a.ts", "noImplicitAny", "rule-off"),
        ({}, "-p $X", "noImplicitAny", "unknown"),
        ({}, "", "TS9999", "unknown"),
    ],
)
def test_options(repo, options, flags, rule, expected):
    project(repo, {"extends": "./config/base", "compilerOptions": options})
    assert react(repo, f"tsc --noEmit {flags}", "src/a.ts", rule) == expected


@pytest.mark.parametrize(
    ("config", "major", "expected"),
    [
        ({}, 5, "rule-off"),
        ({}, 6, "fails"),
        ({"extends": "@tsconfig/node22/tsconfig.json"}, 5, "fails"),
        ({"extends": "@acme/elsewhere"}, 5, "unknown"),
        ({"extends": "@acme/elsewhere", **STRICT}, 5, "fails"),
        ({"extends": "@acme/config/base.json"}, 5, "fails"),
    ],
)
def test_defaults_and_bases(repo, config, major, expected):
    project(repo, config, major).write({"config/package.json": '{"name": "@acme/config"}'})
    assert react(repo, "vue-tsc", "a.ts", "strictNullChecks") == expected


@pytest.mark.parametrize(
    ("config", "path", "expected"),
    [
        ({}, ".storybook/a.ts", "skips"),
        ({"extends": "./.nuxt/tsconfig.json"}, "a.ts", "unknown"),
        ({"include": ["src"]}, "src/deep/a.tsx", "fails"),
        ({"include": ["src/*"]}, "src/deep/a.ts", "skips"),
        ({"exclude": ["**/*.test.ts"]}, "src/a.test.ts", "skips"),
        ({"exclude": ["gen"]}, "src/gen/a.ts", "fails"),
        ({"exclude": ["lib"], "files": ["lib/a.ts"]}, "lib/a.ts", "fails"),
        ({"compilerOptions": {"outDir": "dist"}}, "dist/a.ts", "skips"),
        ({"compilerOptions": {"skipLibCheck": True}}, "a.d.ts", "skips"),
        ({"include": ["src"]}, "lib/used.ts", "fails"),
        ({"include": ["src"]}, "lib/aliased.ts", "skips"),
        (
            {"include": ["src"], "compilerOptions": {"paths": {"@/*": ["./lib/*"]}}},
            "lib/aliased.ts",
            "fails",
        ),
        ({"include": ["src"]}, "lib/unused.ts", "skips"),
        ({}, "lib/unchecked.ts", "rule-off"),
    ],
)
def test_files(repo, config, path, expected):
    imports = 'import "../lib/used.js"\nimport a from "@/aliased"\n// import "../lib/unused"'
    files = {f"lib/{name}.ts": "" for name in ("used", "aliased", "unused")}
    repo.write({**files, "src/a.ts": imports, "lib/unchecked.ts": "/* a */\n// @ts-nocheck\n"})
    assert react(project(repo, config), "tsc", path) == expected


def test_references_are_checked_only_by_a_build(repo):
    project(repo, {"files": [], "references": [{"path": "app"}, {"path": "."}]})
    repo.write({"app/tsconfig.json": json.dumps(STRICT)})
    assert react(repo, "tsc -b", "app/a.ts", "strict") == "fails"
    assert react(repo, "tsc --noEmit", "app/a.ts", "strict") == "skips"
    assert overall(repo, "tsc --noEmit") == "tsc skips"
    assert overall(repo, "tsc -b --clean") is None


def test_an_exclusion_is_shown_at_its_line(repo):
    project(repo, {"exclude": ["dist", "old"]})
    assert check(repo, "tsc").on("old/a.ts", None).place == Place("tsconfig.json", 4)


def test_a_cycle_is_refused(repo):
    with pytest.raises(Unreadable, match="extends itself"):
        react(project(repo, {"extends": "./tsconfig.json"}), "tsc", "a.ts")
