"""The rules that `init` offers. Each runs only a tool that the repository installs itself."""

import re
from collections.abc import Iterator

from harness.records.gc_rules import GcRule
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
_UPDATERS = (
    *(f".github/dependabot.{ending}" for ending in ("yml", "yaml")),
    *(
        f"{name}{ending}"
        for name in ("renovate", ".github/renovate", ".renovaterc")
        for ending in (".json", ".json5", ".jsonc")
    ),
    ".renovaterc",
)


def offered_rules(tree: Tree) -> list[GcRule]:
    updated = any(path in tree for path in _UPDATERS) or _lists(tree, "package.json", "renovate")
    return [
        GcRule(f"{kind}-{language.lower()}", checks.format(language), "monthly", command=command)
        for language, dead, outdated in _ecosystems(tree)
        for kind, checks, command in (
            ("dead-code", _DEAD, dead),
            ("outdated-dependencies", _OUTDATED, outdated * (not updated)),
        )
        if command
    ]


def _lists(tree: Tree, path: str, name: str) -> bool:
    return bool(re.search(rf'"{name}"', tree.text(path)))


def _ecosystems(tree: Tree) -> Iterator[tuple[str, str, str]]:
    """Each language at the root, with its commands for dead code and for outdated packages.

    Without a lock file nothing is pinned, so nothing can fall behind.
    """
    for lock, updates in (
        ("uv.lock", _UV_UPDATES),
        ("poetry.lock", "poetry show --outdated --top-level"),
    ):
        if lock in tree:
            # Below 80, vulture reports every public function of a library.
            vulture = "git ls-files -z '*.py' | xargs -0 vulture --min-confidence 80"
            yield "Python", vulture * _lists(tree, lock, "vulture"), _FAIL_ON_OUTPUT.format(updates)
            break
    if "package.json" in tree:
        managers = {"pnpm-lock.yaml": "pnpm outdated", "package-lock.json": "npm outdated"}
        knip = "knip --no-progress" * _lists(tree, "package.json", "knip")
        yield "JavaScript", knip, next((managers[lock] for lock in managers if lock in tree), "")
    if "go.mod" in tree:
        yield "Go", "", _FAIL_ON_OUTPUT.format(_GO_UPDATES)
    if "Cargo.toml" in tree:
        unused = "RUSTFLAGS='-D dead_code' cargo check --workspace --quiet --message-format short"
        yield "Rust", unused, ""
    if "Gemfile.lock" in tree:
        yield "Ruby", "", "bundle outdated --only-explicit"
