"""`~` stands for the odd space in these texts."""

import pytest

from harness.errors import InvalidInput, Unreadable
from harness.formats.documents import YamlDocument
from harness.records.constraint_files import parse_constraint

HEAD = "rule: No FIXME.\nenforcement: deterministic\n"
SPACES = {"\u00a0": "no-break space (U+00A0)", "\u202f": "U+202F", "\u200b": "zero-width space"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tb: 1\n", 2, "a tab"),
        ("a: 1\n\tb: 1\n", 2, "a tab"),
        ("a: |\n  x\n\ty\n", 3, "a tab"),
        ("a:~1\nb: 2\n", 1, "a no-break space"),
        ("a: 1\nb:~2\nc: 3\n", 2, "a no-break space"),
        ("a: 1\n~\nb: 2\n", 2, "a no-break space"),
        ("a:\n  - x\n  -~y\nb: 1\n", 3, "a no-break space"),
        ("a: |\n  x\n~~y\n", 3, "a no-break space"),
        ("a: 'x'~# why\n", 1, "a no-break space"),
        ("a: b\n ~c: d\n", 2, "a no-break space"),
        ("```yaml\na: 1\n```\n", 1, "Markdown code fence"),
        ("a: 1\nb: \x1b\n", 2, "control character U+001B"),
        ("a: |\n  x\t~\n  y:~z\nb: one~two: three\n", 4, "mapping values are not allowed"),
    ],
)
def test_a_syntax_error_names_its_cause(text, line, cause):
    with pytest.raises(Unreadable) as caught:
        YamlDocument("ci.yml", text.replace("~", "\u00a0"))
    assert caught.value.place.line == line and cause in caught.value.cause


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        ("constraints/a.yaml", "rule:~x\n", 1),
        ("constraints/a.yaml", f"{HEAD}check:\n  regex:~x\n", 4),
        ("constraints/a.yaml", f"{HEAD}check:\n~~regex: x\n", 4),
        ("constraints/a.yaml", f"{HEAD}check:\n  regex: x~# why\n", 4),
        ("constraints/a.yaml", f"{HEAD}tool: 'mypy~src'\n", 3),
        ("constraints/a.yaml", f"{HEAD}tool: mypy\npaths:\n  -~src\n", 5),
        ("constraints/a.yaml", f"{HEAD}tool: mypy\npaths: ['a',~'b']\n", 4),
        ("constraints/a.yaml", f"{HEAD}tool: mypy\npaths: ~['a']\n", 4),
        ("constraints/a.yaml", f"{HEAD}tool: mypy\npaths: src~# why\n", 4),
        ("constraints/a.yaml", "rule: x\nenforcement: agent~# why\n", 2),
        ("constraints/gc/a.yaml", "checks: x\ncommand: make~links\n", 2),
        (".harness/config.yaml", "notes: a\nverify: 'make~test'\n", 2),
        (".harness/config.yaml", "agent_tokens: 1~000\n", 1),
    ],
)
@pytest.mark.parametrize("space", SPACES)
def test_one_that_changes_the_meaning_is_named(repo, path, text, line, space):
    repo.write({path: text.replace("~", space)})
    result = repo.harness("audit" if path.endswith("s/a.yaml") else "gc")
    assert result.code == 2
    assert any(f"{path}:{line}:" in n and SPACES[space] in n for n in result.err.split("\n"))


def test_prose_and_quoted_patterns_may_hold_one():
    text = (
        "rule: Note:~at most 5~MB,\n  see:~issue~#4.~\nwhy: |\n  ~a:~b\n"
        "enforcement: deterministic~\n"
        "check:\n  regex: 'a~b'  # a~comment\nexamples:\n  bad:\n    - x = '~'\n"
    )
    constraint = parse_constraint("a.yaml", text.replace("~", "\u00a0"))
    assert constraint.rule.replace("\u00a0", "~") == "Note:~at most 5~MB, see:~issue~#4."
    assert constraint.check == {"regex": "a\u00a0b"}


def test_a_command_may_quote_one():
    text = f"{HEAD}check:\n  command: |\n    # a~b\n    ! grep '~' docs\n".replace("~", "\u00a0")
    assert parse_constraint("a.yaml", text).check["command"].endswith("grep '\u00a0' docs")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("check:\n  regex: \u2018FIXME\u2019", "a.yaml:4: 'regex' holds curly quotes"),
        ("tool: mypy\npaths: [\u201csrc/**\u201d]", "a.yaml:4: 'paths' holds curly quotes"),
        ("tool: \u201cmypy src\u201d", "a.yaml:3: 'tool' holds curly quotes"),
        (f"tool: mypy\npaths: src/{'{a,b}' * 9}", "a.yaml:4: .* fewer than 256 patterns"),
    ],
)
def test_other_values_that_would_be_misread_are_refused(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_constraint("a.yaml", HEAD + text)
