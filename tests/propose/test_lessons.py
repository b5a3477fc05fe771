"""A lesson that recurs becomes an entry, in the place that its signal points to."""

import pytest

from tests.propose.making import MIGRATE, TIMEOUT, Proposed, merge, proposed, reflections
from tests.rigs.model_server import Fault, answer

GUIDE = "# Notes\n\n## STYLE\n\n- Use tabs.\n\n## TEST_STRATEGY\n\n- Keep it fast.\n\n## GOTCHAS\n"


@pytest.mark.parametrize(
    ("signal", "kind", "target"),
    [
        ("workflow", "agents-entry", "AGENTS.md"),
        ("context", "context", "HARNESS.md"),
        ("instruction", "instruction", ".claude/skills/"),
        ("failure", "constraint", "constraints/"),
    ],
)
def test_the_signal_chooses_the_target_and_a_merge_ends_the_matter(repo, signal, kind, target):
    files = reflections(MIGRATE, signal)
    result = proposed(repo, files)
    [(path, text)] = result.files.items()
    assert (result.one["kind"], path[: len(target)]) == (kind, target)
    assert "migrat" in text.lower()
    assert sorted(each["file"] for each in result.one["evidence"]) == sorted(files)
    merge(repo, result.one)
    assert Proposed(repo).all == []


def test_an_entry_joins_its_section_and_changes_nothing_else(repo):
    text = proposed(repo, reflections(MIGRATE), {"AGENTS.md": GUIDE}).files["AGENTS.md"]
    [added] = set(text.splitlines(True)) - set(GUIDE.splitlines(True))
    assert text.replace(added, "") == GUIDE
    assert text.index("TEST_STRATEGY") < text.index(added) < text.index("GOTCHAS")


@pytest.mark.parametrize(
    "files",
    [
        reflections(MIGRATE[:2]),
        reflections(MIGRATE, source="#12"),
        reflections([MIGRATE[0], TIMEOUT[0], "The logo was blurry. | Export icons as SVG."]),
        reflections(MIGRATE, signal="none"),
        reflections(MIGRATE, extras=[{}, {"promoted": "2026-03-09 to AGENTS.md"}, {}]),
        reflections(MIGRATE) | {"AGENTS.md": "- Run migrations before the integration tests.\n"},
    ],
    ids=["twice", "one pull request", "three lessons", "no signal", "promoted", "written"],
)
def test_what_is_no_proposal(repo, files):
    assert proposed(repo, files).all == []


def test_agents_md_stays_under_its_limit(repo):
    result = proposed(repo, reflections(MIGRATE), {"AGENTS.md": "x" * (32 * 1024 - 20) + "\n"})
    assert list(result.files) == ["HARNESS.md"]


def test_a_malformed_reflection_is_named_and_the_rest_are_read(repo):
    result = proposed(repo, reflections(MIGRATE), {"reflections/2026-01-01-bad.md": b"\0\xff junk"})
    assert result.kinds == ["agents-entry"]
    assert "reflections/2026-01-01-bad.md" in result.result.err


def test_a_secret_in_a_reflection_reaches_no_proposal(repo):
    token = "ghp_" + "aB3dE5gH7jK9" * 3
    files = reflections(MIGRATE)
    leaky = {p: t.replace(b"tests.", f"tests with {token}.".encode()) for p, t in files.items()}
    result = proposed(repo, leaky)
    assert result.kinds == ["agents-entry"]
    assert token not in result.result.out


def test_the_agent_confirms_a_group_and_words_it(repo, model):
    entry = "Run `make migrate` before the integration tests."
    invented = answer(members=[1, 2, 3], entry="Drink more water.")
    model.script(invented, answer(members=[1, 2, 3], entry=entry, section="GOTCHAS"))
    text = proposed(repo, reflections(MIGRATE), {"AGENTS.md": GUIDE}).files["AGENTS.md"]
    assert entry in text.partition("## GOTCHAS")[2]


@pytest.mark.parametrize("reply", [answer(members=[1, 2]), Fault(401)], ids=["two", "fault"])
def test_a_group_that_the_agent_does_not_confirm_waits(repo, model, reply):
    model.otherwise = reply
    result = proposed(repo, reflections(MIGRATE))
    assert result.all == []
    assert "the agent" in result.reasons


def test_history_shows_the_pattern(repo):
    repo.commit(reflections(MIGRATE))
    assert "migrat" in repo.harness("audit", "--history").out.lower()
    assert "migrat" not in repo.harness("audit").out.lower()
