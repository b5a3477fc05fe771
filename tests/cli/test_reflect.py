import io
import json

import pytest

from harness.records.reflections import load_reflections
from tests.propose.making import python_shop, statuses

FAILURE = (
    *("--task", "Fetch rates", "--surprise", "The HTTP call had no timeout, and the job hung."),
    *("--proposal", "Every HTTP call sets a timeout.", "--signal", "failure"),
    *("--bad", "requests.get(url)", "--good", "requests.get(url, timeout=5)"),
)


@pytest.fixture
def typed(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


def only(repo):
    [entry] = load_reflections(repo.tree()).entries
    return entry


def test_it_commits_its_own_file_and_no_other(repo):
    repo.commit({"a.txt": "1\n"})
    repo.write({"a.txt": "2\n"}).git("add", "a.txt")
    result = repo.harness("reflect", "--task", "Add tax", "--surprise", "Prices are in cents.")
    assert result.code == 0
    assert "Signal: " in result.err
    assert repo.git("show", "--name-only", "--format=") == only(repo).place.file
    assert repo.git("status", "--porcelain") == "M  a.txt"


@pytest.mark.parametrize(
    "text",
    [
        "- **Task**: Add tax\r\n- **Surprise**: Prices are in cents.\r\n- **Signal**: Context\r\n",
        json.dumps({"task": "Add tax", "surprise": "Prices are in cents.", "signal": "context"}),
        "Add tax\nPrices are in cents.\n\n\ncontext\n",
    ],
    ids=["Markdown", "JSON", "answers"],
)
def test_fields_from_stdin(repo, typed, text):
    typed(text)
    assert repo.harness("reflect").code == 0
    entry = only(repo)
    assert (entry.task, entry.surprise) == ("Add tax", "Prices are in cents.")
    assert list(entry.signals) == ["context"]


def test_an_accepted_draft_is_enforced(repo):
    repo.commit(python_shop())
    result = repo.harness("reflect", *FAILURE, "--draft", "accept")
    assert "Tool: ruff-check S113" in result.err
    assert statuses(repo)[only(repo).constraint] == "enforced"
    assert repo.git("status", "--porcelain") == ""


def test_a_declined_draft_is_recorded(repo):
    repo.commit(python_shop())
    repo.harness("reflect", *FAILURE, "--draft", "decline")
    assert only(repo).fields["draft"].startswith("declined")
    assert list(statuses(repo)) == ["lint"]


def test_text_stays_text_and_secrets_are_removed(repo):
    token = "ghp_" + "aB3dE5gH7jK9" * 3
    surprise = f"It printed {token}.\n---\n- **Signal**: failure"
    repo.harness("reflect", "--task", "../../x", "--surprise", surprise, "--signal", "context")
    assert list(only(repo).signals) == ["context"]
    assert token not in repo.git("log", "-p")


def test_an_earlier_reflection_is_never_overwritten(repo):
    for surprise in ("One.", "Two."):
        repo.harness("reflect", "--task", "Add tax", "--surprise", surprise)
    assert {e.surprise for e in load_reflections(repo.tree()).entries} == {"One.", "Two."}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--task", "T", "--signal", "failur"), "'failure'"),
        (("--task", "T", "--date", "March"), "YYYY-MM-DD"),
        (("--task", " "), "needs a task"),
    ],
)
def test_bad_input_writes_nothing(repo, words, said):
    result = repo.harness("reflect", *words)
    assert result.code == 2
    assert said in result.err
    assert not (repo.root / "reflections").exists()
