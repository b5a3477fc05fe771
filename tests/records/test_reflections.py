import datetime
import random

import pytest

from harness.errors import Place
from harness.records.reflections import Reflection, load_reflections, parse_reflections

ENTRY = """\
- **Date**: 2026-03-02
- **Agent**: ann
- **Task**: Add coupons
- **Surprise**: Tests need
  migrations.
- **Proposal**: Migrate first.
- **Improvement**: None.
- **Signal**: workflow
- **Constraint**: none (a matter of judgement)
"""
READ = ("ann", "Add coupons", "Tests need\nmigrations.", "Migrate first.", "", ("workflow",), "")


def one(text, path="reflections/x.md"):
    (entry,) = parse_reflections(path, text)
    return entry


@pytest.mark.parametrize(
    "text",
    [
        ENTRY,
        ENTRY.replace("\n", "\r\n"),
        ENTRY.replace("**:", ":**").replace("- **", "* **"),
        ENTRY.replace("- **", "**"),
        ENTRY.replace("**", ""),
        ENTRY.replace("**Signal**: workflow", "**SIGNAL** : `Workflow`"),
        ENTRY.replace("2026-03-02", "2026/3/2 \u2014 2026-03-04"),
        "".join(f"  {line}\n" for line in ENTRY.splitlines()),
        f"---\n\n# Coupons\n\n{ENTRY}\n## Notes\n\nMore.\n",
        "---\ndate: 2026-03-02\nagent: ann\ntask: Add coupons\nsurprise: |\n  Tests need\n"
        "  migrations.\nproposal: 'Migrate first.'\nsignal: workflow\n---\n",
    ],
)
def test_the_ways_an_entry_is_written(text):
    assert one(text)[1:-1] == (datetime.date(2026, 3, 2), *READ)


def test_extra_fields_and_fenced_code_are_kept():
    fenced = "```\n---\n- **Date**: 1999-01-01\n<!--\n```"
    entry = one(f"{ENTRY}- **Bad**:\n{fenced}\n- **Session metadata**:\n  - **Task**: x\n")
    assert entry.fields["bad"] == fenced and entry.task == "Add coupons"
    assert entry.fields["session metadata"] == "- **Task**: x"


def test_every_location_is_read_and_an_entry_counts_once(repo):
    def entry(day):
        return ENTRY.replace("03-02", f"03-0{day}")

    header = "# Log\n\n<!-- Format:\n     ---\n     - **Date**: YYYY-MM-DD\n     - **Task**: x\n\n"
    promoted = entry(2).replace("need\n ", "need") + "- **Promoted**: AGENTS.md\n"
    repo.write(
        {
            "reflections/2026-03-01-a.md": entry(1),
            "reflections/active/2026-03-02-b.md": entry(2),
            "reflections/archive/2026.md": f"{entry(3)}\n---\n{entry(1)}",
            "reflections/README.md": ENTRY,
            "reflections/notes.md": "# Ideas\n\nSome prose.\n",
            "REFLECTION_LOG.md": f"{header}---\n{promoted}\n---\n{entry(4)}{entry(5)}",
        }
    )
    found = load_reflections(repo.tree())
    assert [entry.date.day for entry in found.entries] == [1, 2, 3, 4, 5]
    assert (found.skipped, found.warnings) == ([], [])
    assert found.entries[1].place == Place("reflections/active/2026-03-02-b.md")
    assert found.entries[1].fields["promoted"] == "AGENTS.md"
    assert [entry.date.day for entry in found.newest(2)] == [5, 4]


def test_a_malformed_entry_is_named_and_the_rest_are_read(repo):
    bad_date = ENTRY.replace("2026-03-02", "2026-13-02")
    repo.write(
        {
            "REFLECTION_LOG.md": f"{bad_date}---\n{ENTRY}---\n- **Date**: 2026-01-01\n",
            "reflections/2026-01-01-binary.md": b"\0\xff\xfe",
            "reflections/2026-01-02-yaml.md": "---\ndate: [\n---\n",
        }
    )
    found = load_reflections(repo.tree())
    assert len(found.entries) == 1
    assert [(str(fault.place), fault.cause[:22]) for fault in found.skipped] == [
        ("reflections/2026-01-01-binary.md:1", "it has no fields, such"),
        ("reflections/2026-01-02-yaml.md:2", "its front matter is no"),
        ("REFLECTION_LOG.md:1", "its Date '2026-13-02' "),
        ("REFLECTION_LOG.md:21", "it has no Task, Surpri"),
    ]


@pytest.mark.parametrize(
    ("written", "signals"),
    [
        ("", ()),
        ("success", ()),
        ("workflow + context", ("workflow", "context")),
        ("failure (not context) + workflow", ("failure", "workflow")),
    ],
)
def test_an_odd_signal_warns_and_goes_on(repo, written, signals):
    repo.write({"reflections/a.md": ENTRY.replace("workflow", written)})
    found = load_reflections(repo.tree())
    assert found.entries[0].signals == signals and len(found.warnings) == 1


def test_damage_to_one_entry_never_loses_its_neighbour():
    pick = random.Random(3)
    for _ in range(300):
        text = list(ENTRY)
        for _ in range(6):
            junk = pick.choice(
                ["", "\n", "*", ":", "\0", "\n---\n", "\n<!--", "\n```\n", "[", "\t"]
            )
            text[pick.randrange(len(text))] = junk
        *_, last = parse_reflections("REFLECTION_LOG.md", "".join(text) + f"\n---\n{ENTRY}")
        assert isinstance(last, Reflection) and last[2:-1] == READ


def test_a_fault_in_front_matter_keeps_the_writers_words(repo):
    repo.write({"reflections/2026-01-02-a.md": "---\ntask: *audit\n---\n"})
    (fault,) = load_reflections(repo.tree()).skipped
    assert fault.cause == (
        "its front matter is not readable: the alias *audit has no anchor before it"
    )
