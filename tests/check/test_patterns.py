import pytest

from harness.check.matcher_process import regex_matches
from harness.check.run import run_checks
from harness.check.source import MAX_SCAN_BYTES
from tests.check.declaring import declared, places


@pytest.mark.parametrize(
    ("pattern", "text", "lines"),
    [
        (r"\s+$", "a\n\n\nb \n", [4]),
        (r"^x", "x x\nyx\nx", [1, 3]),
        (r"a[^\n]*\sb", "a\nb\na b\n", [3]),
        (r"except:\n\s*pass", "try:\nexcept:\n  pass\n", [2]),
        (r"(?s)a.*?b", "x\na\n\nb\n", [2]),
        (r"\\n\s", "\\n\n\\n \n", [2]),
    ],
)
def test_a_regex_sees_one_line_unless_it_asks_for_more(pattern, text, lines):
    assert [first for first, _, _ in regex_matches(pattern, text)] == lines


def test_which_files_a_regex_reads(repo, tmp_path):
    quoting = ("HARNESS.md", "reflections/a.md", "constraints/notes.md", "ignored", "vendor/a")
    repo.write(declared({"regex": "TODO$"}, paths=["**", "!vendor"]) | {".gitignore": "ignored"})
    repo.write(dict.fromkeys(quoting, "TODO\n") | {"image": b"\x89\0\0\0\nTODO\n"})
    repo.write({"crlf": b"\xef\xbb\xbfa\r\nTODO\r\n", "wide": "TODO".encode("utf-16")})
    repo.write({"latin": b"caf\xe9 TODO", "nul.js": b"//\0\n" + b"x" * 99 + b"TODO"})
    (tmp_path / "outside").write_text("TODO")
    (repo.root / "link").symlink_to(tmp_path / "outside")
    assert places(repo) == ["crlf:2", "latin:1", "nul.js:2", "wide:1"]


def test_a_huge_binary_is_left_out_but_a_huge_text_is_not_passed(repo):
    repo.write(declared({"regex": "TODO"}) | {"film": b"", "log": "text\n" * 2000})
    for name, code in (("film", 0), ("log", 2)):
        with open(repo.root / name, "ab") as file:
            file.truncate(MAX_SCAN_BYTES + 1)
        result = run_checks(repo.root)
        assert (result.exit_code, result.passed) == (code, [] if code else ["rule"])
    assert "log: it is larger than the limit" in result.errors[0].reason


def test_a_runaway_regex_is_not_evaluated_and_the_others_still_run(repo):
    repo.write(declared({"regex": "(a+)+$"}, "a-slow") | declared({"regex": "zzz"}, "b-quick"))
    repo.write({".harness/config.yaml": "scan_timeout: 1", "a.txt": "a" * 60 + "!"})
    result = repo.harness("check", "--format", "json")
    assert (result.code, result.json["passed"]) == (2, ["b-quick"])
    assert [skip["id"] for skip in result.json["skipped"]] == ["a-slow"]
    assert "a-slow was not evaluated: its pattern timed out on a.txt" in result.err


def test_ast_rules_and_languages(repo):
    rule = {"rule": {"pattern": "log($A)"}, "constraints": {"A": {"kind": "string"}}}
    repo.write(declared({"ast": rule, "language": "ts"}))
    repo.write({"a.ts": "log(x)\nlog(\n'é')", "b.tsx": "<p>{log('x')}</p>", "c.py": "log('x')"})
    assert places(repo) == ["a.ts:2", "b.tsx:1"]


def test_a_check_that_reads_no_file_has_not_passed(repo):
    result = run_checks(repo.write(declared({"regex": "x"}, paths="scr/") | {"src/a": "x"}).root)
    assert (result.passed, result.exit_code) == ([], 0)
    assert "applies to no file" in result.skipped[0].reason
