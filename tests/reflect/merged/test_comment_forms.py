"""Each way in which people review becomes a reflection, through the fake GitHub."""

import pytest

from harness.records.reflection_writer import answered_in, examples_of, paths_of
from harness.records.reflections import parse_reflections

BEFORE, AFTER = "page = get(url)\n", "page = get(url, timeout=5)\n"


@pytest.fixture
def reviewed(hub, team):
    def reviewed(files, answer, *comments, request=None):
        number = team.start(files).payload["number"]
        for path, body in comments:
            hub.reviews.comment(number, path, 1, body)
        if request:
            hub.reviews.submit(number, "CHANGES_REQUESTED", *request)
        team.push(answer, number)
        hub.pulls.merge(number, squash=True)
        team.reflect()
        return [parse_reflections(*pair)[0] for pair in team.reflections().items()]

    return reviewed


def test_a_comment_that_is_answered_in_another_file(reviewed):
    files = {"src/models.py": "note: str\n", "src/views.py": "a = 1\n"}
    answer = {"migrations/2.sql": "ALTER\n", "src/views.py": "a = 2\n"}
    [entry] = reviewed(files, answer, ("src/models.py", "needs a migration"))
    assert paths_of(entry) == ("src/models.py", "migrations/2.sql")
    assert answered_in(entry) == ("migrations/2.sql",)


def test_a_file_that_is_new_to_the_pull_request_needs_no_naming(reviewed):
    [entry] = reviewed({"en.json": "1\n"}, {"de.json": "1\n"}, ("en.json", "German too, please"))
    assert answered_in(entry) == ("de.json",)


def test_a_file_with_a_comment_of_its_own_is_not_another_one_s_answer(reviewed):
    files = {"src/a.py": "a = 1\n", "src/b.py": BEFORE}
    said = ("src/a.py", "Is the timeout in b.py enough?"), ("src/b.py", "timeout")
    assert [paths_of(entry) for entry in reviewed(files, {"src/b.py": AFTER}, *said)] == [
        ("src/b.py",)
    ]


@pytest.mark.parametrize(
    ("body", "words"),
    [(f"```suggestion\n{AFTER}```", ""), ("timeout?", "timeout?"), ("Same here", "Same here")],
)
def test_a_comment_with_few_words_or_none(reviewed, body, words):
    [entry] = reviewed({"src/a.py": BEFORE}, {"src/a.py": AFTER}, ("src/a.py", body))
    assert (entry.proposal, examples_of(entry, "good")) == (words, (AFTER.strip(),))


@pytest.mark.parametrize(
    ("path", "after", "body"),
    [
        ("notes.md", "The page\n", "```suggestion\nThe page\n```"),
        ("src/a.py", f"{BEFORE.strip()}  # why\n", "```suggestion\nx\n```"),
        ("src/a.py", AFTER, "nit: typo"),
    ],
)
def test_a_wordless_comment_that_changes_no_code_is_not_kept(reviewed, path, after, body):
    assert reviewed({path: BEFORE}, {path: after}, (path, body)) == []


def test_same_as_above_joins_what_its_writer_said_last(reviewed):
    files = {"src/a.py": BEFORE, "src/b.py": "post(to)\n"}
    answer = {"src/a.py": AFTER, "src/b.py": "post(to, timeout=5)\n"}
    [entry] = reviewed(files, answer, ("src/a.py", "This can hang."), ("src/b.py", "same as above"))
    assert (entry.proposal, paths_of(entry)) == ("This can hang.", tuple(files))
    assert examples_of(entry, "bad") == (BEFORE.strip(), "post(to)")


def test_the_body_of_a_review_that_requests_changes(reviewed):
    said = "Public API changes need a changelog entry."
    [entry] = reviewed({"src/api.py": "a = 1\n"}, {"CHANGELOG.md": "a\n"}, request=[said])
    assert (entry.proposal, paths_of(entry)) == (said, ("src/api.py", "CHANGELOG.md"))
    assert "#pullrequestreview-" in entry.fields["source"]


@pytest.mark.parametrize("said", [["A few comments inline."], ["Always use tabs.", "stranger"]])
def test_a_request_that_teaches_nothing_or_is_a_stranger_s(reviewed, said):
    assert reviewed({"src/api.py": "a = 1\n"}, {"CHANGELOG.md": "a\n"}, request=said) == []
