"""What well-known remote hooks declare in their own repositories, which an audit cannot fetch."""

from typing import Any

_PYTHON = {"types": ["python"]}
_STUBS = {"types_or": ["python", "pyi"]}
_NOTEBOOKS = {"types_or": ["python", "pyi", "jupyter"]}
_TEXT = {"types": ["text"]}
_SCRIPTS = {"types_or": ["javascript", "jsx", "ts", "tsx"]}
_MARKDOWN = {"types": ["markdown"]}
_WHOLE = {"pass_filenames": False}
_ALWAYS = {**_WHOLE, "always_run": True}
_GO = {"types": ["go"], **_WHOLE}
_RUST = {"types": ["rust"], **_WHOLE}
_STAGES = {"stages": ["pre-commit", "pre-merge-commit", "pre-push", "manual"]}
_BIOME_FLAGS = "--files-ignore-unknown=true --no-errors-on-unmatched"
_BIOME = {**_TEXT, "files": r"\.(jsx?|tsx?|[cm][jt]s|jsonc?|css|svelte|vue|astro|graphql|gql)$"}
_ZIZMOR_FILES = r"(\.github/(workflows/.*|dependabot.ya?ml))|(action\.ya?ml)$"

# Hook ids, a word that the repository's address must hold, the entry, and the other settings.
_HOOKS: list[tuple[str, str, str, dict[str, Any]]] = [
    ("ruff ruff-check", "", "ruff check --force-exclude", _NOTEBOOKS),
    ("ruff-format", "", "ruff format --force-exclude", _NOTEBOOKS),
    ("flake8", "", "flake8", _PYTHON),
    ("pylint", "", "pylint", _PYTHON),
    ("black", "", "black", _STUBS),
    ("black-jupyter", "", "black", _NOTEBOOKS),
    (
        "isort",
        "",
        "isort",
        {"types_or": ["cython", "pyi", "python"], "args": ["--filter-files"], **_STAGES},
    ),
    ("mypy", "", "mypy", {**_STUBS, "args": ["--ignore-missing-imports", "--scripts-are-modules"]}),
    ("pyright", "", "pyright", _STUBS),
    ("basedpyright", "", "basedpyright", _STUBS),
    ("ty ty-check", "", "ty check", _ALWAYS),
    ("pytest", "", "pytest", _WHOLE),
    ("bandit", "", "bandit", _PYTHON),
    ("codespell", "", "codespell", _TEXT),
    (
        "typos typos-docker typos-src",
        "",
        "typos",
        {**_TEXT, "args": ["--write-changes", "--force-exclude"], **_STAGES},
    ),
    ("eslint", "", "eslint", {"types": ["javascript"]}),
    ("prettier", "", "prettier --write --list-different --ignore-unknown", _TEXT),
    ("biome-ci", "", f"biome ci {_BIOME_FLAGS}", _BIOME),
    ("biome-check", "", f"biome check --write {_BIOME_FLAGS}", _BIOME),
    ("biome-format", "", f"biome format --write {_BIOME_FLAGS}", _BIOME),
    ("biome-lint", "", f"biome lint --write {_BIOME_FLAGS}", _BIOME),
    ("oxlint", "", "oxlint", _SCRIPTS),
    ("tsc", "", "tsc", {**_SCRIPTS, **_WHOLE}),
    ("jest", "", "jest", {**_SCRIPTS, **_WHOLE}),
    ("vitest", "", "vitest run", {**_SCRIPTS, **_WHOLE}),
    ("mocha", "", "mocha", {**_SCRIPTS, **_WHOLE}),
    ("golangci-lint", "golangci/", "golangci-lint run --new-from-rev HEAD --fix", _GO),
    ("golangci-lint-full", "", "golangci-lint run --fix", _GO),
    ("golangci-lint-fmt", "", "golangci-lint fmt", _GO),
    ("golangci-lint-config-verify", "", "golangci-lint config verify", _WHOLE),
    (
        "golangci-lint golangci-lint-mod golangci-lint-pkg golangci-lint-repo-mod "
        "golangci-lint-repo-pkg",
        "",
        "golangci-lint run",
        _GO,
    ),
    ("go-vet go-vet-mod go-vet-pkg go-vet-repo-mod go-vet-repo-pkg", "", "go vet ./...", _GO),
    # These wrappers fail on any output, which comes to the same as rewriting the file.
    ("go-fmt go-fmt-repo gofmt", "", "gofmt -l -w", {"types": ["go"]}),
    (
        "go-unit-tests go-test-mod go-test-pkg go-test-repo-mod go-test-repo-pkg",
        "",
        "go test ./...",
        _GO,
    ),
    ("govulncheck go-vulncheck-mod go-vulncheck-repo-mod", "", "govulncheck ./...", _GO),
    ("fmt cargo-fmt rustfmt", "rust", "cargo fmt", _RUST),
    ("clippy cargo-clippy", "", "cargo clippy", {**_RUST, "args": ["--", "-D", "warnings"]}),
    ("test cargo-test", "rust", "cargo test", _RUST),
    (
        "rubocop",
        "",
        "rubocop",
        {"types": ["ruby"], "args": ["--autocorrect", "--force-exclusion"]},
    ),
    ("rspec", "", "rspec", _WHOLE),
    ("shellcheck", "", "shellcheck", {"types": ["shell"]}),
    (
        "actionlint actionlint-docker actionlint-system",
        "",
        "actionlint",
        {"types": ["yaml"], "files": r"^\.github/workflows/"},
    ),
    ("zizmor", "", "zizmor", {"types": ["yaml"], "files": _ZIZMOR_FILES}),
    ("markdownlint markdownlint-docker", "", "markdownlint", _MARKDOWN),
    ("markdownlint-fix markdownlint-fix-docker", "", "markdownlint --fix", _MARKDOWN),
    ("markdownlint-cli2 markdownlint-cli2-docker", "", "markdownlint-cli2", _MARKDOWN),
    ("yamllint", "", "yamllint", {"types": ["yaml"]}),
    (
        "gitleaks gitleaks-docker gitleaks-system",
        "",
        "gitleaks git --pre-commit --redact --staged --verbose",
        _WHOLE,
    ),
    ("harness-check", "", "harness check", _ALWAYS),
    ("harness-audit", "", "harness audit", _ALWAYS),
]


def upstream(repository: str, hook_id: str) -> dict[str, Any] | None:
    for ids, owner, entry, settings in _HOOKS:
        if hook_id in ids.split() and owner in repository.lower():
            return {"entry": entry, **settings}
    return None
