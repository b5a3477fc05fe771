"""The rules that `init` offers: the built-in ones, and each ecosystem's own tools."""

from collections.abc import Iterator

from harness.records.gc_rules import GcRule, builtin_rules
from harness.repo.tree import Tree

_DEAD = "No {} code is left that nothing uses."
_OUTDATED = "No direct {} dependency has a newer release."
# For tools that list what they find and still exit 0. A failure of the tool itself is kept.
_FAIL_ON_OUTPUT = 'found=$({})\necho "$found"\ntest -z "$found"'
_GO_UPDATES = (
    "go list -m -u -f "
    "'{{if and .Update (not .Indirect)}}{{.Path}} {{.Version}} -> {{.Update.Version}}{{end}}' all"
)
_UV_UPDATES = "uv tree --frozen --outdated --depth 1 --quiet | sed -n '/latest:/p'"


def offered_rules(tree: Tree) -> list[GcRule]:
    """The `command` rules need their tool, and the network, in the job that runs them."""
    commands = [
        GcRule(f"{kind}-{language.lower()}", checks.format(language), "monthly", command=command)
        for language, dead, outdated in _ecosystems(tree)
        for kind, checks, command in (
            ("dead-code", _DEAD, dead),
            ("outdated-dependencies", _OUTDATED, outdated),
        )
        if command
    ]
    return [*builtin_rules(), *commands]


def _ecosystems(tree: Tree) -> Iterator[tuple[str, str, str]]:
    """Each language at the root, with its commands for dead code and for outdated packages."""
    if any(name in tree for name in ("pyproject.toml", "setup.py", "requirements.txt")):
        # Below 80, vulture reports every public function of a library.
        vulture = "git ls-files -z '*.py' | xargs -0 pipx run vulture --min-confidence 80"
        yield "Python", vulture, _python_updates(tree)
    if "package.json" in tree:
        manager = "pnpm" if "pnpm-lock.yaml" in tree else "npm"
        yield "JavaScript", "npx --yes knip --no-progress", f"{manager} outdated"
    if "go.mod" in tree:
        unused = "go run honnef.co/go/tools/cmd/staticcheck@latest -checks U1000 ./..."
        yield "Go", unused, _FAIL_ON_OUTPUT.format(_GO_UPDATES)
    if "Cargo.toml" in tree:
        unused = "RUSTFLAGS='-D dead_code' cargo check --workspace --quiet --message-format short"
        yield "Rust", unused, "cargo outdated --workspace --root-deps-only --exit-code 1"
    if "Gemfile.lock" in tree:
        yield "Ruby", "", "bundle outdated --only-explicit"


def _python_updates(tree: Tree) -> str:
    """Without a lock file nothing is pinned, so nothing can fall behind."""
    if "uv.lock" in tree:
        return _FAIL_ON_OUTPUT.format(f"pipx run {_UV_UPDATES}")
    if "poetry.lock" in tree:
        return _FAIL_ON_OUTPUT.format("pipx run poetry show --outdated --top-level")
    return ""
