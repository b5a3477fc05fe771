import pytest

FILES = {
    "src/a.py": "",
    "src/a.js": "",
    "src/a.go": "package a",
    "src/a.sh": "",
    "src/lib.rs": "",
    "docs/a.md": "",
    "go.mod": "module m",
    "Cargo.toml": '[package]\nname = "a"',
    "eslint.config.js": 'export default [{ rules: { eqeqeq: "error" } }]',
    ".pre-commit-config.yaml": """
        repos:
          - repo: local
            hooks: [{id: types, name: types, entry: mypy, language: system, types: [python]}]
        """,
}
IGNORED, CANNOT_FAIL = "unenforced failure-ignored", "unenforced cannot-fail"
UNCOVERED, NOT_RUN = "unenforced paths-uncovered", "unenforced not-run"


def outcome(repo, tool, *steps):
    paths = [".github/workflows/**"] if tool in ("zizmor", "actionlint") else ["src/**", "docs/**"]
    verdict = repo.write(FILES).verdict(*steps, tool=tool, paths=paths)
    return " ".join(filter(None, [verdict["status"], verdict.get("cause")]))


@pytest.mark.parametrize(
    ("action", "inputs", "tool", "expected"),
    [
        ("astral-sh/ruff-action", {}, "ruff-check", "enforced"),
        ("astral-sh/ruff-action", {"args": "--version"}, "ruff-check", NOT_RUN),
        ("astral-sh/ruff-action", {"args": "format --check"}, "ruff-format", "enforced"),
        ("psf/black", {}, "black", "enforced"),
        ("psf/black", {"options": "--verbose"}, "black", CANNOT_FAIL),
        ("isort/isort-action", {}, "isort", "enforced"),
        ("jakebailey/pyright-action", {}, "pyright", "enforced"),
        ("codespell-project/actions-codespell", {"only_warn": 1}, "codespell", IGNORED),
        ("crate-ci/typos", {}, "typos", "enforced"),
        ("PyCQA/bandit-action", {}, "bandit", IGNORED),
        ("golangci/golangci-lint-action", {}, "go-vet", "enforced"),
        ("golangci/golangci-lint-action", {"install-only": True}, "golangci-lint", NOT_RUN),
        ("golang/govulncheck-action", {"output-format": "sarif"}, "govulncheck", CANNOT_FAIL),
        ("gitleaks/gitleaks-action", {}, "gitleaks", "enforced"),
        ("zizmorcore/zizmor-action", {}, "zizmor", CANNOT_FAIL),
        ("zizmorcore/zizmor-action", {"advanced-security": False}, "zizmor", "enforced"),
        ("github/codeql-action/init", {}, "codeql", NOT_RUN),
        ("dtolnay/rust-toolchain", {"components": "clippy"}, "clippy", NOT_RUN),
        ("github/codeql-action/analyze", {}, "codeql", CANNOT_FAIL),
        ("DavidAnson/markdownlint-cli2-action", {}, "markdownlint", UNCOVERED),
        ("DavidAnson/markdownlint-cli2-action", {"globs": "**/*.md"}, "markdownlint", "enforced"),
        ("ludeeus/action-shellcheck", {}, "shellcheck", "enforced"),
        ("ludeeus/action-shellcheck", {"ignore_paths": "src"}, "shellcheck", UNCOVERED),
        ("raven-actions/actionlint", {"fail-on-error": False}, "actionlint", IGNORED),
        ("reviewdog/action-eslint", {}, "eslint", IGNORED),
        ("reviewdog/action-eslint", {"fail_level": "error"}, "eslint", "enforced"),
        ("reviewdog/action-shellcheck", {"fail_on_error": True}, "shellcheck", "enforced"),
        ("actions-rs/cargo", {"command": "clippy", "args": "-- -Dwarnings"}, "clippy", "enforced"),
        ("creyD/prettier_action", {"prettier_options": "-w .", "dry": 1}, "prettier", "enforced"),
        ("pre-commit/action", {}, "mypy", "enforced"),
        ("j178/prek-action", {}, "mypy", "enforced"),
        ("nick-fields/retry", {"command": "go vet ./..."}, "go-vet", "enforced"),
        ("super-linter/super-linter/slim", {}, "eslint", "unknown opaque"),
    ],
)
def test_actions(repo, action, inputs, tool, expected):
    assert outcome(repo, tool, {"uses": f"{action}@v1", "with": inputs}) == expected


def test_an_image_runs_its_entry_point(repo):
    step = {"uses": "docker://rhysd/actionlint:1.7.7", "with": {"args": "-color"}}
    assert outcome(repo, "actionlint", step) == "enforced"


def test_the_rust_toolchain_action_denies_warnings_in_later_steps(repo):
    setup = {"uses": "actions-rust-lang/setup-rust-toolchain@v1"}
    assert outcome(repo, "clippy", "cargo clippy") == CANNOT_FAIL
    assert outcome(repo, "clippy", setup, "cargo clippy") == "enforced"
