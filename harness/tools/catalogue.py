"""The registry of tools: which programs they are, which files they check, where they are set up."""

from typing import NamedTuple

PYTHON = (".py", ".pyi")
TYPESCRIPT = (".ts", ".tsx", ".mts", ".cts")
SCRIPT = (".js", ".jsx", ".mjs", ".cjs", *TYPESCRIPT)
WEB = (*SCRIPT, ".json", ".jsonc", ".css")


class Tool(NamedTuple):
    module: str  # in harness.tools
    programs: tuple[str, ...]
    endings: tuple[str, ...] = ()  # of the files it can check; none means every file
    # Signs that it is set up: a glob for a file at the root, or "file#key.key" for a section.
    configs: tuple[str, ...] = ()
    command: str = ""  # a call that can fail, for advice
    also: tuple[str, ...] = ()  # endings that count only where it checks none of the others

    def handles(self, path: str) -> bool:
        return not self.endings or path.endswith(self.endings)


TOOLS: dict[str, Tool] = {
    "ruff-check": Tool(
        "ruff",
        ("ruff",),
        PYTHON,
        ("ruff.toml", ".ruff.toml", "pyproject.toml#tool.ruff"),
        "ruff check .",
    ),
    "ruff-format": Tool(
        "ruff", ("ruff",), PYTHON, ("pyproject.toml#tool.ruff.format",), "ruff format --check ."
    ),
    "flake8": Tool(
        "flake8",
        ("flake8",),
        (".py",),
        (".flake8", "setup.cfg#flake8", "tox.ini#flake8"),
        "flake8 .",
    ),
    "pylint": Tool(
        "pylint",
        ("pylint",),
        PYTHON,
        ("pylintrc", ".pylintrc", "pylintrc.toml", ".pylintrc.toml", "pyproject.toml#tool.pylint"),
        "pylint --recursive=y .",
    ),
    "black": Tool("black", ("black",), PYTHON, ("pyproject.toml#tool.black",), "black --check ."),
    "isort": Tool(
        "isort",
        ("isort",),
        PYTHON,
        (".isort.cfg", "pyproject.toml#tool.isort", "setup.cfg#isort", "tox.ini#isort"),
        "isort --check-only .",
    ),
    "mypy": Tool(
        "mypy",
        ("mypy", "dmypy"),
        PYTHON,
        ("mypy.ini", ".mypy.ini", "pyproject.toml#tool.mypy", "setup.cfg#mypy"),
        "mypy .",
    ),
    "pyright": Tool(
        "pyright",
        ("pyright", "basedpyright"),
        PYTHON,
        ("pyrightconfig.json", "pyproject.toml#tool.pyright", "pyproject.toml#tool.basedpyright"),
        "pyright",
    ),
    "ty": Tool("ty", ("ty",), PYTHON, ("ty.toml", "pyproject.toml#tool.ty"), "ty check"),
    "pytest": Tool(
        "pytest",
        ("pytest", "py.test"),
        (".py",),
        (
            "pytest.ini",
            "pytest.toml",
            "pyproject.toml#tool.pytest",
            "tox.ini#pytest",
            "setup.cfg#tool:pytest",
        ),
        "pytest",
    ),
    "bandit": Tool(
        "bandit", ("bandit",), (".py",), (".bandit", "pyproject.toml#tool.bandit"), "bandit -r ."
    ),
    "codespell": Tool(
        "codespell",
        ("codespell", "codespell_lib"),
        (),
        (".codespellrc", "pyproject.toml#tool.codespell", "setup.cfg#codespell"),
        "codespell",
    ),
    "typos": Tool(
        "typos",
        ("typos",),
        (),
        ("typos.toml", "_typos.toml", ".typos.toml", "pyproject.toml#tool.typos"),
        "typos",
    ),
    "yamllint": Tool(
        "yamllint",
        ("yamllint",),
        (".yaml", ".yml"),
        (".yamllint", ".yamllint.yaml", ".yamllint.yml"),
        "yamllint --strict .",
    ),
    "eslint": Tool(
        "eslint",
        ("eslint", "eslint_d", "next"),
        SCRIPT,
        ("eslint.config.*", ".eslintrc", ".eslintrc.*", "package.json#eslintConfig"),
        "eslint --max-warnings 0 .",
    ),
    "prettier": Tool(
        "prettier",
        ("prettier",),
        (*WEB, ".scss", ".less", ".html", ".vue", ".md", ".mdx", ".yaml", ".yml"),
        (".prettierrc", ".prettierrc.*", "prettier.config.*", "package.json#prettier"),
        "prettier --check .",
    ),
    "biome": Tool("biome", ("biome",), WEB, ("biome.json", "biome.jsonc"), "biome ci ."),
    "oxlint": Tool(
        "oxlint", ("oxlint",), SCRIPT, (".oxlintrc.*", "oxlint.config.*"), "oxlint --deny-warnings"
    ),
    "tsc": Tool(
        "tsc",
        ("tsc", "vue-tsc", "tsgo"),
        TYPESCRIPT,
        ("tsconfig.json",),
        "tsc --noEmit",
        also=(".js", ".jsx", ".mjs", ".cjs"),
    ),
    "jest": Tool(
        "jest",
        ("jest", "react-scripts", "craco"),
        SCRIPT,
        ("jest.config.*", "package.json#jest"),
        "jest",
    ),
    "vitest": Tool(
        "vitest", ("vitest",), SCRIPT, ("vitest.config.*", "vitest.workspace.*"), "vitest run"
    ),
    "mocha": Tool(
        "mocha", ("mocha", "_mocha"), SCRIPT, (".mocharc.*", "package.json#mocha"), "mocha"
    ),
    "golangci-lint": Tool(
        "golangci", ("golangci-lint",), (".go",), (".golangci.*",), "golangci-lint run ./..."
    ),
    "go-vet": Tool("go", ("go",), (".go",), (), "go vet ./..."),
    "gofmt": Tool("go", ("gofmt", "gofumpt", "goimports"), (".go",), (), 'test -z "$(gofmt -l .)"'),
    "go-test": Tool("go", ("go", "richgo", "gotestsum", "gotest"), (".go",), (), "go test ./..."),
    "govulncheck": Tool("go", ("govulncheck",), (".go",), (), "govulncheck ./..."),
    "clippy": Tool(
        "cargo",
        ("cargo", "cargo-clippy"),
        (".rs",),
        ("clippy.toml", ".clippy.toml", "Cargo.toml#lints.clippy"),
        "cargo clippy --workspace --all-targets -- -D warnings",
    ),
    "rustfmt": Tool(
        "cargo",
        ("rustfmt", "cargo-fmt"),
        (".rs",),
        ("rustfmt.toml", ".rustfmt.toml"),
        "cargo fmt --all --check",
    ),
    "cargo-test": Tool("cargo", ("cargo", "cross"), (".rs",), (), "cargo test --workspace"),
    "rubocop": Tool("rubocop", ("rubocop",), (".rb", ".rake"), (".rubocop.yml",), "rubocop"),
    "rspec": Tool("rspec", ("rspec", "parallel_rspec"), (".rb",), (".rspec",), "rspec"),
    "shellcheck": Tool(
        "shellcheck",
        ("shellcheck",),
        (".sh", ".bash", ".ksh", ".bats"),
        (".shellcheckrc",),
        "git ls-files '*.sh' | xargs shellcheck",
    ),
    "actionlint": Tool(
        "actionlint", ("actionlint",), (".yml", ".yaml"), (".github/actionlint.y*ml",), "actionlint"
    ),
    "zizmor": Tool(
        "zizmor", ("zizmor",), (".yml", ".yaml"), ("zizmor.yml", ".github/zizmor.yml"), "zizmor ."
    ),
    "markdownlint": Tool(
        "markdownlint",
        ("markdownlint", "markdownlint-cli2", "markdownlint-cli"),
        (".md", ".markdown"),
        (".markdownlint.*", ".markdownlint-cli2.*", ".markdownlintrc"),
        "markdownlint-cli2 '**/*.md'",
    ),
    "gitleaks": Tool("gitleaks", ("gitleaks",), (), (".gitleaks.toml",), "gitleaks git"),
    "codeql": Tool("codeql", ("codeql",)),
}

PROGRAMS = {program: tool.module for tool in TOOLS.values() for program in tool.programs}
