import pytest

from harness.setup.tools import repository_tools
from tests.support import workflow

CI = ".github/workflows/ci.yml"
PYTHON = '[project]\nname = "x"\nrequires-python = ">=3.10"\n'


def using(action, **inputs):
    return workflow({"uses": f"actions/setup-{action}@v7", "with": inputs})


def test_commands_run_in_each_manifest_s_folder(repo):
    project = "[project]\nname = 'x'\n[project.optional-dependencies]\ndev = []\ndocs = []\n"
    repo.write({"pyproject.toml": project, "api/go.mod": "", "$(odd)/package.json": "{}"})
    assert repository_tools(repo.tree()).commands == [
        "python3 -m venv .venv",
        ".venv/bin/pip install -e '.[dev]'",
        'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"',
        "(cd api && go mod download)",
    ]


@pytest.mark.parametrize(
    ("files", "version"),
    [
        (
            {"pyproject.toml": PYTHON, ".python-version": "3.12"},
            "python-version-file: .python-version",
        ),
        ({"pyproject.toml": PYTHON}, "python-version-file: pyproject.toml"),
        (
            {"pyproject.toml": PYTHON, CI: using("python", **{"python-version": "3.10"})},
            'python-version: "3.10"',
        ),
        (
            {
                "pyproject.toml": PYTHON,
                CI: using("python", **{"python-version": "${{ matrix.v }}"}),
            },
            "python-version-file: pyproject.toml",
        ),
        ({"web/package.json": "{}", "web/.nvmrc": "22"}, "node-version-file: web/.nvmrc"),
        (
            {"package.json": "{}", ".tool-versions": "nodejs 22.1.0\n"},
            "node-version-file: .tool-versions",
        ),
        ({"package.json": '{"engines": {"node": ">=20"}}'}, "node-version-file: package.json"),
        (
            {"package.json": "{}", CI: using("node", cache="npm", **{"node-version": "lts/*"})},
            'node-version: "lts/*"',
        ),
        ({"package.json": "{}"}, None),
        ({"api/go.mod": "module x\n\ngo 1.23\n"}, "go-version-file: api/go.mod"),
        (
            {"go.mod": "go 1.23\n", ".tool-versions": "golang 1.23.4\n"},
            "go-version-file: .tool-versions",
        ),
        (
            {"go.mod": "go 1.23\n", ".tool-versions": "goreleaser 2.5.0\n"},
            "go-version-file: go.mod",
        ),
    ],
)
def test_the_version_is_the_repository_s_own(repo, files, version):
    actions = repository_tools(repo.write(files).tree()).actions
    assert [setting for _, setting in actions] == [version] * bool(version)


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"pyproject.toml": "", "uv.lock": ""}, "uv sync --frozen"),
        ({"package.json": "{}", "package-lock.json": ""}, "npm ci"),
        ({"package.json": "{}", "pnpm-lock.yaml": ""}, "pnpm install --frozen-lockfile"),
        (
            {"package.json": '{"packageManager": "pnpm@9.1.0+sha1.a"}'},
            "npm install --global pnpm@9.1.0",
        ),
        ({"package.json": '{"packageManager": "pnpm@$(id)"}'}, "npm install --global pnpm"),
        ({"package.json": "{}", "yarn.lock": "", ".yarnrc.yml": ""}, "yarn install --immutable"),
        (
            {"package.json": "{}", "pnpm-lock.yaml": "", ".yarnrc.yml": ""},
            "pnpm install --frozen-lockfile",
        ),
        ({"Cargo.toml": "", "Cargo.lock": ""}, "cargo fetch --locked"),
    ],
)
def test_the_lock_file_is_kept_to(repo, files, command):
    assert command in repository_tools(repo.write(files).tree()).commands
