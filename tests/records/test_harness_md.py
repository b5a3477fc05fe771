import random
import re
import subprocess
import sys
import unicodedata

import pytest

from harness.errors import Unreadable
from harness.records import harness_md
from harness.records.constraint_files import load_constraints
from harness.records.harness_md import overlooked_entries, read_entries

ENTRY = "### A\n- **Rule**: r\n"


def names(text, section="Constraints"):
    return [entry.name for entry in read_entries("HARNESS.md", text, section)]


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
        "HARNESS.md",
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
        entries = read_entries("HARNESS.md", "\n".join(["## Constraints", *parts]), "Constraints")
        assert [(e.name, e.fields) for e in entries] == [(n, {"rule": "r"}) for n in "xyz"]


FIELDS = "- **Rule**: r\n- **Enforcement**: deterministic\n- **Tool**: `mypy src`\n"
TWO = f"## Constraints\n\n### A\n\n{FIELDS}\n### B\n\n{FIELDS}"
STATUS = "\n## Status\n\n<!-- harness:begin status -->\n<!-- harness:end status -->\n"


def declared(repo, text):
    tree = repo.write({"HARNESS.md": text.encode()}).tree()
    found = [(c.id, c.rule, c.enforcement, c.tool) for c in load_constraints(tree)]
    return found, overlooked_entries(tree)


def between(text):
    return TWO.replace("### B", f"{text}\n\n### B")


@pytest.mark.parametrize(
    "text",
    [
        TWO.replace("## Constraints", "Constraints\n---"),
        TWO.replace("## Constraints", "Constraints\n==========="),
        TWO.replace("## Constraints", "  Our\n  constraints\n -"),
        TWO + "\nGarbage Collection\n---\n### C\n- **Enforcement**: agent\n",
        TWO + "\nNotes\n-----\n### C\n- **Rule**: x\n",
        TWO.replace("- **", "1. **"),
        TWO.replace("- **", "    + **"),
        TWO.replace(" ", "\u00a0"),
        TWO.replace("### ", "1. ### ").replace("- **", "   - **"),
        f"    ```\n\n{TWO}",
        f"- ```sh\n  make\n  ```\n\n{TWO}",
        f"- Run:\n  ```\n  make\n\n{TWO}",
        f"```md\n- a\n    ```\n```\n{TWO}",
        f"A comment starts with <!-- in HTML.\n\n{TWO}",
        f"    <!--\n\n{TWO}",
        between("Like so:\n\n    ### Example\n    - **Rule**: x"),
        # Not CommonMark, and always read as it was meant.
        between("See the wiki\n---"),
        between("**Why**: it helps\n-----------------"),
        between("- **Run**:\n  ```\nmake\n  ```"),
        between("```\nmake\n     ```"),
        between("> ## Note"),
        TWO.replace("### B", "<details>\n### B"),
    ],
)
def test_each_form_gives_the_same_constraints(repo, text):
    wanted = [(name, "r", "deterministic", "`mypy src`") for name in "ab"]
    assert declared(repo, text + STATUS) == (wanted, [])


@pytest.mark.parametrize("rest", ["", STATUS, "\n```sh\nmake\n```\n", "\nA --> B\n"])
@pytest.mark.parametrize(("slip", "what"), [("```sh", "code fence"), ("<!-- old", "comment")])
def test_an_unclosed_fence_or_comment_that_hides_an_entry_is_refused(repo, slip, what, rest):
    result = repo.write({"HARNESS.md": between(slip) + rest}).harness("audit")
    assert result.code == 2 and f"HARNESS.md:9: this {what} is never closed" in result.err
    assert len(declared(repo, f"{TWO}\n{slip}\n{rest}")[0]) == 2


@pytest.mark.parametrize(
    "text",
    [
        TWO.replace("### B", "###B"),
        TWO.replace("### B", "**B**"),
        TWO.replace("### B", "## B"),
        TWO.replace("### B", "<h3>B</h3>"),
        TWO.replace("### A", "```").replace("`mypy src`", "x") + "\n```\nmake\n```\n",
        TWO.replace(f"### B\n\n{FIELDS}", "> ### B\n>\n" + FIELDS.replace("- ", "> - ")),
    ],
)
def test_an_enforcement_that_is_not_read_is_named(repo, text):
    assert declared(repo, text)[1][-1].startswith("HARNESS.md:12: this Enforcement is not read")


def test_skipping_the_parser_never_hides_an_entry(monkeypatch):
    marks = [f"<!-- harness:{edge} constraints -->\n" for edge in ("begin", "end")]
    parts = [*marks, *marks, ENTRY, "```\n", "<!--\n", "-->\n", "a `<!--`\n", "\n", "- ~~~\n"]
    rng = random.Random(5)
    texts = ["## Constraints\n" + "".join(rng.choices(parts, k=7)) for _ in range(1500)]
    texts.append(f"## Constraints\n```\n{marks[0]}```\n{ENTRY}```\n{marks[1]}```\n")
    texts.append(f"## Constraints\n<!-- See\n{marks[0]}{ENTRY}{marks[1]}")

    def outcome(text):
        try:
            return names(text)
        except Unreadable as error:
            return str(error)

    quick = list(map(outcome, texts))
    monkeypatch.setattr(harness_md, "_FIELD_SIGN", re.compile(""))
    assert list(map(outcome, texts)) == quick and ["A"] in quick


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_an_accent_gives_one_id_however_it_is_typed(repo, form):
    name = unicodedata.normalize(form, "R\u00e9sum\u00e9s")
    assert declared(repo, TWO.replace("### A", f"### {name}"))[0][0][0] == "r\u00e9sum\u00e9s"
    repo.write({f"constraints/{name}.yaml": "rule: From the file.\nenforcement: agent\n"})
    found, _ = declared(repo, TWO.replace("### A", "### R\u00e9sum\u00e9s"))
    assert [each[:2] for each in found] == [("R\u00e9sum\u00e9s", "From the file."), ("b", "r")]


def test_the_audit_loads_the_parser_only_for_typed_entries(repo):
    repo.write({"constraints/a.yaml": "rule: No `<b>`.\nenforcement: agent\n"}).harness("sync")
    script = "import sys, harness.cli as c; c.main(['audit']); print('markdown_it' in sys.modules)"

    def loads():
        done = subprocess.run([sys.executable, "-c", script], cwd=repo.root, capture_output=True)
        return done.stdout.split()[-1]

    assert loads() == b"False"
    repo.write({"HARNESS.md": TWO})
    assert loads() == b"True"


def test_the_audit_warns_of_an_entry_that_it_does_not_read(repo):
    result = repo.write({"HARNESS.md": TWO.replace("### B", "###B")}).harness("audit")
    assert "warning: HARNESS.md:12: this Enforcement is not read" in result.err
