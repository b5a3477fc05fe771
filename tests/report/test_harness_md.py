import random
import re

import pytest

from harness.records.constraint_files import load_constraints
from harness.report.harness_md import render_harness

RULE = {
    "constraints/no-print.yaml": "rule: No `print()` <!-- in @us\nenforcement: deterministic\n"
    "tool: ruff-check\nrules: T201\npaths: src/**\n"
}


def read(repo, path="HARNESS.md"):
    return (repo.root / path).read_bytes()


def test_a_new_file_then_staleness(repo):
    repo.write(RULE).git("remote", "add", "origin", "https://github.com/acme/shop.git")
    assert (repo.harness("sync", "--check").code, "HARNESS.md" in repo.tree()) == (1, False)
    assert repo.harness("sync").out == "Wrote HARNESS.md.\n"
    text = read(repo).decode()
    assert (
        "### no-print\n\n- **Rule**: No `print()` &lt;!-- in @\u200bus\n"
        "- **Enforcement**: deterministic\n- **Tool**: `ruff-check`\n- **Rules**: `T201`\n"
        "- **Paths**: `src/**`\n- **Scope**: pr\n"
    ) in text
    status = text.partition("## Status")[2]
    assert "acme/shop/raw/harness-data/badges/" in status
    assert not re.search(r"\d", status)
    assert repo.harness("sync", "--check").code == 0
    repo.write({"constraints/no-print.yaml": None})
    assert load_constraints(repo.tree()) == []
    assert repo.harness("sync", "--check").code == 1


def test_a_clone_with_no_remote_keeps_the_badges(repo):
    repo.git("remote", "add", "origin", "https://github.com/acme/shop.git")
    repo.harness("sync")
    repo.git("remote", "remove", "origin")
    assert repo.harness("sync", "--check").code == 0


def test_every_byte_outside_the_markers_stays(repo):
    head = b"\xef\xbb\xbf# caf\xe9  \r\n\x0c\r\nmixed\n<!-- harness:begin constraints -->\r\n"
    tail = b"<!-- harness:end constraints -->\r\n<!-- harness:begin status -->\r\n"
    tail += b"<!-- harness:end status -->\r\nno end"
    repo.write(RULE | {".claude/HARNESS.md": head + b"old\r\n" + tail}).harness("sync")
    data = read(repo, ".claude/HARNESS.md")
    assert (data[: len(head)], data[-len(tail) :]) == (head, tail)
    assert b"\r\n### no-print\r\n" in data
    assert b"old" not in data


def test_blocks_join_any_file_once_and_its_entries_stay_live(repo):
    parts = [
        *("## Context\n\ntext\n", "## Status\n", "## Garbage Collection\n\n---\n", "\n", "---\n"),
        "## Constraints\n\n### Ours\n\n- **Rule**: r\n\n---\n",
        *("```\n<!-- harness:begin status -->\n## Status\n```\n", "<!--\n## Constraints\n-->\n"),
    ]
    tree = repo.write(RULE).tree()
    constraints, rng = load_constraints(tree), random.Random(7)
    for _ in range(40):
        text = "".join(rng.sample(parts, rng.randrange(1, 7))).removesuffix(rng.choice("\nx"))
        once = render_harness(text, tree, constraints)
        assert render_harness(once, tree, constraints) == once
        kept = iter(once.splitlines())
        assert all(line in kept for line in text.splitlines())
        found = load_constraints(repo.write({"HARNESS.md": once.encode()}).tree())
        assert [c.rule for c in found[1:]] == ["r"] * ("### Ours" in text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a\n<!-- harness:begin constraints -->\nmine\n", ":2: this block is never closed"),
        ("<!-- harness:end status -->\n", "has no begin marker"),
        ("<!-- harness:begin status -->\n<!-- harness:end status -->\n" * 2, "is here twice"),
        ("```\nopen\n", "a code fence is never closed"),
    ],
)
def test_a_stray_marker_is_refused_and_nothing_is_lost(repo, text, said):
    result = repo.write({"HARNESS.md": text}).harness("sync")
    assert (result.code, read(repo)) == (2, text.encode())
    assert said in result.err


def test_an_ignored_file_is_not_overwritten(repo):
    result = repo.write({"HARNESS.md": "mine", ".gitignore": "HARNESS.md"}).harness("sync")
    assert (result.code, read(repo)) == (2, b"mine")


def test_gc_rules_are_rendered_until_the_last_one_goes(repo):
    path = "constraints/gc/links.yaml"
    repo.write({path: "checks: Links work.\nfrequency: daily\ncommand: lychee .\n"}).harness("sync")
    entry = b"### links\n\n- **What it checks**: Links work.\n- **Frequency**: daily\n"
    assert entry in read(repo, "HARNESS.md")
    repo.write({path: None}).harness("sync")
    assert b"links" not in read(repo, "HARNESS.md")


def test_a_block_goes_below_an_underlined_heading(repo):
    repo.write(RULE | {"HARNESS.md": "Constraints\n---\n\nStatus\n======\n"}).harness("sync")
    text = read(repo).decode()
    assert text.startswith("Constraints\n---\n\n<!-- harness:begin constraints -->\n")
    assert "constraints -->\n\nStatus\n======\n\n<!-- harness:begin status -->" in text
