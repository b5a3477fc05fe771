import json

import pytest

from tests.trace.runners.acting import act, assert_broken, assert_route

A, B = "ruff check a", "ruff check b"
X, Y = "packages/x: ruff check x", "packages/y: ruff check y"


@pytest.fixture
def repo(repo):
    scripts = {
        "lint": A,
        "test": B,
        "preboth": A,
        "both": B,
        "c:a": A,
        "c:b": B,
        "c:a:fix": "exit 1",
    }
    scripts |= {"loop": "npm run loop && ruff check a"}
    packages = {
        "": {"name": "top", "workspaces": ["packages/*"], "scripts": scripts},
        "packages/x/": {"name": "@s/x", "scripts": {"lint": "ruff check x"}},
        "packages/y/": {
            "name": "y",
            "scripts": {"lint": "ruff check y"},
            "dependencies": {"@s/x": "*"},
        },
        "packages/z/": {"name": "z"},
    }
    repo.write({f"{k}package.json": json.dumps(v, indent=1) for k, v in packages.items()})
    repo.write({"pnpm-workspace.yaml": "packages: [packages/*]"})
    return repo.write({"turbo.json": '{"tasks": {"lint": {}, "ci": {"dependsOn": ["^lint"]}}}'})


@pytest.mark.parametrize(
    ("command", "calls"),
    [
        ("npm run -s lint", [A]),
        ("npm t", [B]),
        ("npm run both", [A, B]),
        ("npm run both --ignore-scripts", [B]),
        ("npm run lint -- --quiet", [A + " --quiet"]),
        ("npm run lint --quiet", [A]),
        ("npm run absent --if-present", []),
        ("npm run loop", [A]),
        ("npm --prefix packages/x run lint", [X]),
        ("npm run lint --workspaces --if-present", [X, Y]),
        ("npm run lint -w y", [Y]),
        ("npm exec -- ruff check a", [A]),
        ("npm ci", []),
        ("npx --yes ruff@0.9.1 check a", [A]),
        ("node --run both", [B]),
        ("pnpm lint --quiet", [A + " --quiet"]),
        ("pnpm ruff check a", [A]),
        ("pnpm -r lint", [X, Y]),
        ("pnpm run --filter x lint", [X]),
        ("pnpm --filter '!y' lint", [X]),
        ("pnpm --filter './packages/*' run lint", [X, Y]),
        ("pnpm --filter y... lint", [X, Y]),
        ("pnpm --filter nothing lint", []),
        ("pnpm -C packages/y lint", [Y]),
        ("pnpm run '/^c:.$/'", [A, B]),
        ("pnpm dlx ruff check a", [A]),
        ("yarn lint", [A]),
        ("yarn --frozen-lockfile", []),
        ("yarn workspace y lint", [Y]),
        ("yarn workspaces foreach -A --exclude top run lint", [X, Y]),
        ("bun run lint", [A]),
        ("bun test", ["bun test"]),
        ("run-s 'c:*'", [A, B]),
        ("npm-run-all -p lint 'test -- --quiet'", [A, B + " --quiet"]),
        ("concurrently -n one,two 'npm:c:*(!fix)'", [A, B]),
        ("turbo run lint", [X, Y]),
        ("turbo ci --filter=y", [X]),
        ("lerna run lint --scope y", [Y]),
        ("nx run-many -t lint --exclude y", [X]),
        ("nx run y:lint", [Y]),
    ],
)
def test_routes(repo, command, calls):
    assert_route(repo, command, calls)


@pytest.mark.parametrize(
    "command", ["run-p --race lint test", "concurrently -s first npm:lint npm:test"]
)
def test_a_race_drops_the_failure(repo, command):
    assert_route(repo, command, [A, B], "ci.yml:1")


def test_modern_yarn_runs_no_pre_script(repo):
    assert_route(repo.write({".yarnrc.yml": ""}), "yarn both", [B])


def test_a_missing_script_is_broken(repo):
    assert_broken(repo, "npm run lnit", "Did you mean 'lint'")


def test_npx_pins_the_version(repo):
    assert act(repo, "npx ruff@0.9.1 check").of("tool")[0].checks[0].call.version == "0.9.1"


def test_an_nx_executor_is_opaque_for_its_own_tool(repo):
    repo.write({"packages/z/project.json": '{"targets": {"lint": {"executor": "@nx/linter:x"}}}'})
    assert "eslint" in act(repo, "nx lint z").of("opaque")[0].mentions
