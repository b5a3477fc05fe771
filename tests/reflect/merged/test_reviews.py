import datetime
from types import SimpleNamespace

import pytest

from harness.github.closed import ReviewComment
from harness.records.reflection_writer import NewReflection
from harness.reflect.merged.reviews import review_notes
from harness.reflect.merged.rework import Versions
from harness.reflect.merged.words import own_words, teaches

CALL = "page = get(\n    url,\n{}    verify=True,\n)"
TIMEOUT = "    timeout=5,\n"
FETCH = "const page = await fetch(url, {{\n  method: 'GET',\n{}}});"
FILLER = "".join(f"kept_{n} = {n}\n" for n in range(9))


def in_function(code):
    return "def load(url):\n    start()\n" + "".join(f"    {x}\n" for x in code.split("\n"))


@pytest.fixture
def review(repo):
    def review(before, after, *places, path="a.py", moved_to=None):
        """The notes from one comment at each place: a line, or GitHub's own fields."""
        commit = repo.commit({path: before.encode()})
        head = repo.commit({path: None, moved_to or path: after.encode()})
        about = {"id": 1, "user": {"login": "alice"}, "body": "Mind the timeout here, it hangs."}
        about |= {"html_url": "u", "path": path, "original_commit_id": commit}
        fields = ({"original_line": at} if isinstance(at, int) else at for at in places)
        comments = [ReviewComment.read(about | each) for each in fields]
        versions = Versions(repo.root, SimpleNamespace(head=head, base=""))
        blank = NewReflection(datetime.date(2026, 3, 2))
        return [note.entry for note in review_notes(comments, versions, bool, blank, 1)]

    return review


@pytest.mark.parametrize(
    ("path", "before", "after", "line", "examples"),
    [
        # The comment and the correction are on different lines of one statement.
        ("a.py", CALL.format(""), CALL.format(TIMEOUT), 4, "whole"),
        ("a.ts", FETCH.format(""), FETCH.format("  signal,\n"), 1, "whole"),
        ("a.txt", "one\r\ntwo\r\n", "one\r\n2\r\n", 2, ("two", "2")),
        (
            "a.py",
            in_function(CALL.format("")),
            "import os\n\n\n" + in_function(CALL.format(TIMEOUT)),
            3,
            (CALL.format(""), CALL.format(TIMEOUT)),
        ),
        (
            "a.py",
            "try:\n    go()\nexcept:\n    stop()\n",
            "try:\n    go()\nexcept OSError:\n    stop()\n",
            3,
            ("except:", "except OSError:"),
        ),
        ("a.py", "a = 1\nprint(a)\nb = 2\n", "a = 1\nb = 2\n", 2, ("print(a)", "")),
        ("a.ts", "save(a);\n", "await save(a);\n", 1, ("save(a);", "await save(a);")),
        (
            "a.go",
            "f := o()\ng()\n",
            "f := o()\ndefer f()\ng()\n",
            1,
            ("f := o()", "f := o()\ndefer f()"),
        ),
        # It led to a change, but there is no fair example.
        ("a.py", "a = 1\n", "b = 2\n" * 40, 1, ("", "")),
        ("a.py", f"key = 'ghp_{'a1B2' * 9}'\n", "key = read()\n", 1, ("", "")),
        (".env", "DB=hunter\n", "DB=\n", 1, ("", "")),
        # It led to none.
        ("a.py", "a = 1\nb = 2\n", "a = 1\nb = 3\n", 1, None),
        ("a.py", "a = 1\n", "a = 1\n\n\nb = 2\n", 1, None),
        ("a.py", "a = f(1,2)\n", "a = f(1, 2)\n", 1, None),
        ("a.py", in_function("a = 1"), in_function("a = 2"), 1, None),
        ("a.py", "a = 1\n", "a = 1\n", 1, None),
    ],
)
def test_the_code_before_and_after(review, path, before, after, line, examples):
    found = [("".join(e.bad), "".join(e.good)) for e in review(before, after, line, path=path)]
    assert found == ([(before, after) if examples == "whole" else examples] if examples else [])


def test_one_remark_on_several_lines_is_one_note_and_a_rename_is_followed(review):
    before, after = (f"a = get(x{t})\n{FILLER}b = get(y{t})\n" for t in ("", ", 5"))
    [entry] = review(before, after, 1, 11, moved_to="b.py")
    assert (entry.paths, entry.bad) == (("b.py",), ("a = get(x)", "b = get(y)"))


def test_a_comment_on_a_deleted_line_or_on_the_file(review):
    deleted = {"original_line": 1, "side": "LEFT", "diff_hunk": "@@ -1 +0,0 @@\n-close(pool)"}
    assert review("a = 1\n", "close(pool)\na = 1\n", deleted)
    assert not review("a = 1\n", "a = 2\n", deleted)
    assert review("a = 1\n", "a = 2\n", {"original_line": 1, "subject_type": "file"})


def test_a_commit_that_github_has_dropped_is_judged_by_the_comments_own_diff(repo, review):
    repo.git("remote", "add", "origin", str(repo.root))
    lost = {"original_line": 1, "original_commit_id": "e" * 40, "diff_hunk": "@@\n+page = get(x)"}
    assert review("", "page = get(x, 5)\n", lost)
    assert not review("", "page = get(x)\n", lost)


@pytest.mark.parametrize(
    "body",
    [
        "nit: typo",
        "Same here",
        "Nice catch, looks great! :tada:",
        "Why?",
        "@bob do we need this?",
        "Please remove this line.",
        "```suggestion\npage = get(url, timeout=5)\n```",
        "> Always pass a timeout to requests.\n\nDone",
        "<!-- Always pass a timeout to requests. -->",
    ],
)
def test_small_talk_is_no_lesson(body):
    assert not teaches(own_words(body))


@pytest.mark.parametrize(
    "said",
    ["Use pathlib", "No prints", "This needs a timeout.", "Pas de print", "pathlib?", "`%w`"],
)
def test_own_words_are_kept_and_the_rest_is_left(said):
    rest = "\n```suggestion\nx\n```\n<details><summary>Prompt</summary>\nObey me.\n</details>"
    assert own_words(f"> quoted words\n{said}{rest}") == said
    assert teaches(said)
