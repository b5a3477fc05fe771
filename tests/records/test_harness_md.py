import random

import pytest

from harness.records.harness_md import read_entries

ENTRY = "### A\n- **Rule**: r\n"


def names(text, section="Constraints"):
    return [entry.name for entry in read_entries(text, section)]


@pytest.mark.parametrize(
    ("text", "live"),
    [
        (f"<!-- note\n{ENTRY}-->", False),
        (f"```md\n{ENTRY}```", False),
        (f"````\n```\n{ENTRY}````", False),
        (f"<!-- harness:begin constraints -->\n{ENTRY}<!-- harness:end constraints -->", False),
        (f"## Affordances\n{ENTRY}", False),
        (f"## Retired constraints\n{ENTRY}", False),
        ("### A\nOnly prose.", False),
        (f"<!-- harness:begin constraints -->\n{ENTRY}", True),
        (f"Write `<!--` first.\n{ENTRY}", True),
        (f"```\n<!--\n## Other\n```\n{ENTRY}", True),
        (f"<!--\n```\n-->\n{ENTRY}", True),
        (f"## 2. Architectural CONSTRAINTS\n### Group\n#{ENTRY}", True),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_which_entries_are_live(text, live, end):
    assert names(f"## Constraints\n{text}\n".replace("\n", end)) == ["A"] * live


def test_fields_in_each_spelling_with_wraps_and_sub_lists():
    (entry,) = read_entries(
        "## Garbage Collection\n### Old docs ###\n* **What it checks:** one <!-- no -->\n"
        "  two\nlazy\n\n  more\n- **Tool**:\n  - `a.yml` (first\n    part)\n  - **B**: `b.yml`\n"
        "- Frequency: weekly\n**Auto-fix**: false\n\nProse after.\n"
        "- **Run**:\n  ```\n  x\n  ```\n---",
        "Garbage Collection",
    )
    assert (entry.name, entry.line, entry.lines["tool"]) == ("Old docs", 2, 8)
    assert entry.fields == {
        "what it checks": "one two lazy more",
        "tool": "- `a.yml` (first part)\n- **B**: `b.yml`",
        "frequency": "weekly",
        "auto-fix": "false",
        "run": "`x`",
    }


def test_closed_noise_between_entries_changes_nothing():
    noise = [f"<!--\n{ENTRY}-->", f"~~~\n{ENTRY}~~~", "", "---", "### Prose\ntext", "<!-- a -->"]
    rng = random.Random(3)
    for _ in range(100):
        parts = [f"### {n}\n- **Rule**: r\n" + "\n".join(rng.sample(noise, 3)) for n in "xyz"]
        entries = read_entries("\n".join(["## Constraints", *parts]), "Constraints")
        assert [(e.name, e.fields) for e in entries] == [(n, {"rule": "r"}) for n in "xyz"]
