import json
from functools import partial

import pytest

from harness.trace.hooks import all_pre_commit_hooks, local_hooks, pre_commit_ci
from tests.trace.runners.acting import act, assert_refused, assert_route

A = "ruff check a"
PRE_COMMIT = """
ci: {skip: [b]}
repos:
  - repo: local
    hooks:
      - {id: a, entry: ruff check a, language: system}
      - {id: b, entry: ruff check b, language: system, stages: [manual]}
"""
LEFTHOOK = """
pre-commit:
  commands:
    lint: {glob: "*.py", exclude: ["old/*"], run: "ruff check a {staged_files}"}
    off: {skip: true, run: ruff check b}
"""


def only_hook(repo):
    [hook] = local_hooks(repo.tree())
    return hook


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("husky", {".husky/pre-commit": '. "$(dirname "$0")/_/husky.sh"\nruff check a\necho ok'}),
        ("husky", {"package.json": json.dumps({"husky": {"hooks": {"pre-commit": A}}})}),
        ("husky", {".husky/pre-commit": "npx lint-staged", ".lintstagedrc": f"'*.py': {A}"}),
        (
            "husky",
            {".husky/pre-commit": "lint-staged", ".lintstagedrc.mjs": f"x = {{'*.py': ['{A}']}}"},
        ),
        ("simple-git-hooks", {"package.json": json.dumps({"simple-git-hooks": {"pre-commit": A}})}),
        ("git", {".githooks/pre-commit": f"#!/bin/sh\n{A}"}),
        ("lefthook", {"lefthook.yml": LEFTHOOK}),
        ("pre-commit", {".pre-commit-config.yaml": PRE_COMMIT}),
    ],
)
def test_commit_hooks_block(repo, name, files):
    hook = only_hook(repo.write(files))
    assert (hook.scope, hook.name) == ("commit", name)
    assert_route(repo, hook.run, [A])


@pytest.mark.parametrize(
    ("ending", "blame"),
    [
        ("", ".claude/settings.json:1"),
        (" || exit 2", None),
        (""" || echo '{"decision": "block"}'""", None),
    ],
)
def test_a_stop_hook_blocks_only_with_status_2_or_a_decision(repo, ending, blame):
    settings = {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": A + ending}]}]}}
    hook = only_hook(repo.write({".claude/settings.json": json.dumps(settings)}))
    assert hook.scope == "session-end"
    assert_route(repo, hook.run, [A], blame)


@pytest.mark.parametrize(
    ("path", "scopes"),
    [
        (".claude/settings.json", ["session-end", "command", "edit"]),
        ("lefthook.yml", ["commit"]),
        (".pre-commit-config.yaml", ["commit"]),
    ],
)
def test_a_config_that_does_not_parse_is_opaque(repo, path, scopes):
    hooks = local_hooks(repo.write({path: "{["}).tree())
    assert [hook.scope for hook in hooks] == scopes
    for hook in hooks:
        assert_refused(repo, hook.run, path)


def test_in_ci_nothing_is_staged(repo):
    repo.write({"lefthook.yml": LEFTHOOK, ".lintstagedrc": f"'*.@(py|pyi)': {A}"})
    assert not act(repo, "lefthook run pre-commit; lint-staged").calls
    for command in ("lefthook run pre-commit --all-files", "lint-staged --diff main"):
        handed = act(repo, command).of("tool")[0].checks[0].call.handed
        assert handed("src/a.py") is None and handed("src/a.js")


def test_pre_commit_ci(repo):
    assert str(pre_commit_ci(repo.write({".pre-commit-config.yaml": PRE_COMMIT}).tree())).endswith(
        ":1"
    )
    assert act(repo, partial(all_pre_commit_hooks, service=True)).calls == [A]
    assert len(act(repo, partial(all_pre_commit_hooks, service=False)).calls) == 2
    assert pre_commit_ci(repo.write({".pre-commit-config.yaml": "repos: []"}).tree()) is None
    repo.write({"README.md": "# x\n![](https://results.pre-commit.ci/badge)"})
    assert str(pre_commit_ci(repo.tree())) == "README.md:2"
