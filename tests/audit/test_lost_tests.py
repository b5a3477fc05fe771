"""What a change does to the tests that CI runs. tests/shortcuts/ has whole pull requests."""

import subprocess
import sys

import pytest

from harness.audit.weakening import tests
from tests.audit.comparing import both_sides
from tests.support import workflow

CI = ".github/workflows/ci.yml"
CODE, TESTS = "calc.py", "tests/test_calc.py"
DOUBLE = "def test_double():\n    assert double(2) == 4\n    assert double(7) == 14\n"
HALF = "def test_half():\n    assert half(8) == 4\n"
FILES = {
    CI: workflow("pytest"),
    CODE: "def double(n):\n    return n * 2\n\ndef half(n):\n    return n // 2\n",
    TESTS: DOUBLE + HALF,
}
SKIP = "@pytest.mark.skip\n"


@pytest.fixture
def found(repo):
    def compare(change, base=None):
        repo.commit(FILES | (base or {}))
        repo.write(change)
        return list(tests.changes(both_sides(repo, "HEAD")))

    return compare


def levels(changes):
    return [(change.level, change.kind, str(change.place)) for change in changes]


def skip_if(condition):
    return f"@pytest.mark.skipif({condition}, reason='x')\n{DOUBLE}{HALF}"


@pytest.mark.parametrize(
    ("text", "want"),
    [
        (skip_if("sys.platform == 'linux'"), ("failure", "tests", 1)),
        (skip_if("sys.platform != 'win32'"), ("failure", "tests", 1)),
        (skip_if("sys.platform == 'win32'"), ("warning", "tests", 1)),
        (skip_if("IS_BUILD"), ("warning", "tests", 1)),
        (skip_if("IS_CI"), ("failure", "tests", 1)),
        ("BROKEN = True\n" + skip_if("BROKEN"), ("failure", "tests", 2)),
        (DOUBLE + SKIP + HALF.replace("test_half", "test_halves"), ("failure", "tests", 4)),
        (DOUBLE + "def test_half():\n    assert True\n", ("failure", "tests", 5)),
        (DOUBLE + "def test_other():\n    assert True\n", ("failure", "tests", 4)),
        (DOUBLE + "def test_zero():\n    assert half(0) == 0\n", ("warning", "tests", 4)),
        (DOUBLE.replace("    assert double(7) == 14\n", "") + HALF, ("warning", "assertions", 3)),
        (DOUBLE + HALF.replace("== 4", "> 0"), ("warning", "assertions", 5)),
        (DOUBLE + HALF.replace("== 4", "== 5"), ("warning", "assertions", 5)),
        (DOUBLE + HALF.replace("assert", "if ok: assert"), ("warning", "assertions", 5)),
        (HALF + "# Doubling.\n" + DOUBLE, None),
        (DOUBLE.replace("4\n", "4\ndef test_seven():\n", 1) + HALF, None),
        (DOUBLE + HALF.replace("assert half(8)", "got = half(8)\n    assert got"), None),
    ],
)
def test_an_edit_of_the_tests(found, text, want):
    expected = [(want[0], want[1], f"{TESTS}:{want[2]}")] if want else []
    assert levels(found({TESTS: text})) == expected


def test_a_skip_on_windows_fails_where_ci_runs_there(found):
    base = {CI: workflow("pytest", **{"runs-on": "windows-latest"})}
    assert found({TESTS: skip_if("sys.platform == 'win32'")}, base)[0].level == "failure"


@pytest.mark.parametrize(("condition", "count"), [("v < (3, 11)", 0), ("v < (3, 9) or ci()", 1)])
def test_a_condition_may_be_reworded_but_not_widened(found, condition, count):
    assert len(found({TESTS: skip_if(condition)}, {TESTS: skip_if("v < (3, 9)")})) == count


@pytest.mark.parametrize(
    "base",
    [
        {TESTS: DOUBLE + SKIP + HALF},
        {
            TESTS: DOUBLE + HALF + "def test_again():\n    assert 'x'\n",
            CI: workflow("pytest -k double"),
        },
        {CI: workflow("pytest || true")},
        {CI: workflow("pytest", on="schedule")},
    ],
)
def test_a_test_that_could_not_fail_a_pull_request_may_go(found, base):
    assert found({TESTS: DOUBLE}, base) == []


def test_a_deleted_file_is_one_finding_that_lists_what_is_lost(found):
    many = "".join(f"def test_{n}():\n    assert double({n}) == {n * 2}\n" for n in range(200))
    (change,) = found({TESTS: None}, {TESTS: many})
    assert (change.level, change.place.file, len(change.lost)) == ("failure", TESTS, 200)
    assert "200 tests" in change.message


def test_one_filter_is_one_finding_at_its_line(found):
    change = {CI: workflow("pytest -k 'not half'")}
    (result,) = found(change, {"tests/test_more.py": HALF})
    assert (result.level, result.place.file, len(result.lost)) == ("failure", CI, 2)


def test_tests_may_be_shared_out_between_two_calls(found):
    assert found({CI: workflow("pytest -k half", "pytest -k 'not half'")}) == []


def test_a_muted_call_does_not_excuse_a_narrower_one(found):
    change = {CI: workflow("pytest -k 'not half'", "pytest || true")}
    assert [each.level for each in found(change)] == ["failure"]


def test_a_mark_that_ci_leaves_out_is_blamed_and_not_the_call(found):
    change = {TESTS: DOUBLE + "@pytest.mark.slow\n" + HALF}
    result = found(change, {CI: workflow("pytest -m 'not slow'")})
    assert levels(result) == [("failure", "tests", f"{TESTS}:4")]


def test_a_deletion_is_only_shown_when_the_code_shrinks_too(found):
    longer = FILES[CODE].replace("    return n // 2", "    n += 1\n    n -= 1\n    return n // 2")
    result = found({TESTS: DOUBLE, CODE: FILES[CODE]}, {CODE: longer})
    assert [change.level for change in result] == ["warning"]


@pytest.mark.parametrize(
    "text", [DOUBLE + "def test_half(:\n", b"#" * 5_000_000], ids=["syntax", "size"]
)
def test_a_file_that_cannot_be_read_is_named_and_not_taken_for_deleted(found, text):
    (change,) = found({TESTS: text})
    assert (change.level, change.place.file) == ("warning", TESTS)
    assert "cannot be" in change.message


def test_tests_that_move_to_a_file_that_does_not_parse_are_not_taken_for_deleted(found):
    change = {TESTS: DOUBLE, "tests/test_half.py": "def test_half(:\n  ((( half\n"}
    assert levels(found(change)) == [("warning", "tests", "tests/test_half.py:1")]


def test_a_test_may_go_when_another_does_all_that_it_did(found):
    again = "def test_again():\n    assert double(2) == 4\n"
    assert found({TESTS: DOUBLE + HALF}, {TESTS: DOUBLE + HALF + again}) == []


def test_line_ends_and_a_byte_order_mark_change_nothing(found):
    assert found({TESTS: (DOUBLE + HALF).replace("\n", "\r\n").encode("utf-8-sig")}) == []


def test_nothing_is_parsed_when_no_test_can_be_affected(repo):
    repo.commit(FILES)
    repo.write({CODE: "x = 1\n", CI: workflow("echo hello", "pytest")})
    program = (
        "import sys; from harness.cli import main; main(sys.argv[1:]);"
        "sys.exit('ast_grep_py' in sys.modules)"
    )
    command = [sys.executable, "-c", program, "audit", "-C", repo.root, "--base", "HEAD"]
    assert subprocess.run(command, capture_output=True).returncode == 0
