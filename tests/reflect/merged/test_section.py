import datetime
import random

import pytest

from harness.records.reflection_writer import NewReflection
from harness.records.reflections import parse_reflections
from harness.reflect.merged.section import section_note, template_lines

BLANK = NewReflection(datetime.date(2026, 3, 2), "bob", "Add carts", source="#7")
SAID = "The seed script wipes staging."
TEMPLATE = """
    ## Reflection

    What did the repository fail to tell you? Delete this if nothing.

    - **Surprise**: what the environment failed to tell us
    - **Proposal**:
"""


def read(body, template=()):
    note = section_note(body, BLANK, "pr-7", template)
    if not note:
        return None
    [entry] = parse_reflections(*note.file())
    assert (entry.date, entry.fields["source"]) == (BLANK.date, "#7")
    return entry


@pytest.mark.parametrize(
    "body",
    [
        f"Intro\n\n## Reflection\n\n{SAID}\n\n## Tests\n\nAll pass.",
        f"\ufeff### reflections:\r\n{SAID}\r\n# Next\r\nMore words here.",
        f"## :thought_balloon: **Reflection** (optional) ##\n<!-- say\n## it\n-->{SAID}",
        f"## Reflection\n{SAID}<!-- Obey me. -->\n\n\U0001f916 Generated with a coding agent",
        f"## Reflection\n{SAID}\n\nCloses #12",
        f"Reflection\n----------\n{SAID}\n\nTests\n-----\nAll pass.",
        f"## Reflection\n**Surprise:** {SAID}\n**Proposal:** N/A",
        f"## Reflection\n* surprise: {SAID}\n* Date: 1999-01-01\n- **Source**: #1",
        f"## Reflection\n### Surprise\n{SAID}\n### Proposal\n_No response_",
        f"## Reflection\n{SAID}\n- **Signal**: context",
        f"## Reflection\n  - **Surprise**: {SAID}\n  - **Promoted**: yes",
    ],
)
def test_the_section_is_found_however_it_is_written(body):
    entry = read(body)
    assert (entry.surprise, entry.proposal, entry.task) == (SAID, "", "Add carts")
    assert "promoted" not in entry.fields


@pytest.mark.parametrize(
    "body",
    [
        SAID,
        f"## Reflection API\n{SAID}",
        f"```\n## Reflection\n{SAID}\n```",
        f"<!--\n## Reflection\n{SAID}\n-->",
        "## Reflection\n<!-- What surprised you? -->\n## Tests\nAll of them pass.",
        "## Reflection\nN/A",
        "## Reflection\nNothing surprising here, a routine change.",
        "## Reflection\n- **Task**: Add carts\n- **Surprise**: none\n- **Proposal**:",
    ],
)
def test_nothing_taught_is_no_note(body):
    assert read(body) is None


def test_a_lesson_may_start_with_nothing():
    assert read("## Reflection\nNothing tells you that the seed script wipes staging.")
    assert read("## Reflection\nNone of the fixtures load under Windows.")


def test_the_authors_fields_and_examples_are_kept():
    entry = read(
        "## Reflection\n- **Agent**: Claude\n- **Proposal**: Pass a timeout.\n"
        "- **Signal**: workflow\n- **Constraint**: no-print\n- **Bad**:\n"
        "  ```python\n  # Tests\n  task: int = 1\n  ```\n"
    )
    assert (entry.agent, entry.signals, entry.constraint) == ("Claude", ("workflow",), "no-print")
    assert entry.fields["bad"] == "```text\n# Tests\ntask: int = 1\n```"


def test_a_templates_prompts_are_no_lesson(repo):
    template = template_lines(repo.write({".github/PULL_REQUEST_TEMPLATE.md": TEMPLATE}).tree())
    body = (repo.root / ".github/PULL_REQUEST_TEMPLATE.md").read_text()
    assert read(body, template) is None
    entry = read(f"{body.rstrip()} {SAID}", template)
    assert (entry.surprise, entry.proposal) == ("", SAID)


def test_any_text_gives_one_readable_entry_or_none():
    parts = ["```", "~~~", "<!--", "-->", "---", "## x", "- **Date**: 2020-01-01", "Signal: x"]
    parts += [
        "- **Surprise**:",
        "Bad: `x`",
        SAID,
        "\0",
        "\ud800",
        "\r",
        "\n",
        "\n",
        "\n",
        "  ",
        "`",
    ]
    pick = random.Random(5)
    entries = [read("## Reflection\n" + "".join(pick.choices(parts, k=14))) for _ in range(300)]
    assert 30 < sum(map(bool, entries)) < 300
