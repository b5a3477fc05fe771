import pytest
import yaml

from harness.audit.readers import checks_reading
from tests.support import workflow

NEW = "reflections/2026-03-01-pr-1.md"
CI = ".github/workflows/ci.yml"
ALL_HOOKS = "pre-commit run --all-files"


def hooks(*each, repo="https://example.com/hooks", **top):
    config = {"repos": [{"repo": repo, "rev": "v1", "hooks": list(each)}], **top}
    return {".pre-commit-config.yaml": yaml.safe_dump(config).encode()}


@pytest.mark.parametrize(
    ("step", "files", "expected"),
    [
        ("npx prettier --check .", {}, ["prettier"]),
        ("npx prettier --check src", {}, []),
        ("npx prettier --check .", {".prettierignore": "reflections/\n"}, []),
        ("npx prettier --check . || true", {}, []),
        ("npx prettier --write .", {}, []),
        ("npx prettier --write . && git diff --exit-code", {}, ["prettier"]),
        ("npx oxfmt --check", {}, ["oxfmt"]),
        ("npx oxfmt --check src", {}, []),
        ("npx markdownlint-cli2 '**/*.md'", {}, ["markdownlint"]),
        ("codespell", {}, ["codespell"]),
        ("codespell src", {}, []),
        ("ruff check . && pytest && npx eslint . && npm audit && npx commitlint", {}, []),
        ({"uses": "apache/skywalking-eyes/header@v1"}, {}, ["apache/skywalking-eyes/header"]),
        ("reuse lint", {}, ["reuse lint"]),
        ("reuse lint || true", {}, []),
        (
            "python check.py",
            {"check.py": "import os\nexit(os.system('git ls-files'))\n"},
            ["check.py"],
        ),
        ("python check.py", {"check.py": "import src\nexit(src.main())\n"}, []),
        (ALL_HOOKS, hooks({"id": "insert-license"}, {"id": "check-yaml"}), ["insert-license"]),
        (ALL_HOOKS, hooks({"id": "insert-license", "types": ["python"]}), []),
        (ALL_HOOKS, hooks({"id": "insert-license"}, exclude="^reflections/"), []),
        (ALL_HOOKS, hooks({"id": "insert-license", "stages": ["manual"]}), []),
        (ALL_HOOKS, {".pre-commit-config.yaml": "repos: 1\n"}, ["pre-commit"]),
        ("pytest", hooks({"id": "insert-license"}), []),
        ("pytest", hooks({"id": "typos"}, {"id": "ruff-check"}, ci={}), ["typos"]),
    ],
)
def test_which_checks_read_a_new_reflection(repo, step, files, expected):
    repo.commit({"src/a.py": "", "src/a.js": "", "a.md": "", CI: workflow(step).encode(), **files})
    assert checks_reading(repo.tree(), [NEW]) == expected


def test_a_path_filter_excuses_no_check_but_another_trigger_does(repo):
    filtered = {"pull_request": {"paths": ["src/**"]}}
    for trigger, expected in ((filtered, ["prettier"]), ("release", [])):
        repo.commit({CI: workflow("npx prettier --check .", on=trigger).encode()})
        assert checks_reading(repo.tree(), [NEW]) == expected


def test_each_kind_of_file_has_its_own_readers(repo):
    repo.commit({CI: workflow(ALL_HOOKS, "yamllint .").encode(), **hooks({"id": "check-yaml"})})
    assert checks_reading(repo.tree(), [NEW, "constraints/a.yaml"]) == ["yamllint", "check-yaml"]
