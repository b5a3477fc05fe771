import random

from harness.records.constraint_files import parse_constraint
from harness.records.constraint_writer import edit_constraint, render_constraint

PATH = "constraints/x.yaml"
TEXT = """\
# Agreed in March.
Rule: "No print."  # short
enforcement: deterministic
paths:
  - src/**  # the library
  # and its tools
  - tools/**

# The linter does it.
tool: ruff-check
why: |  # long
  Callers # cannot
  silence it.
# The end.
"""
OLD = parse_constraint(PATH, TEXT)


def test_a_new_file_leaves_defaults_out():
    assert render_constraint(OLD._replace(why="", bad=("a\nb\n",))) == (
        "rule: No print.\nenforcement: deterministic\npaths: [src/**, tools/**]\n"
        "tool: ruff-check\nexamples:\n  bad:\n    - |\n      a\n      b\n"
    )


def test_an_edit_rewrites_only_its_keys_and_keeps_every_comment():
    new = OLD._replace(rule="No pprint.", paths=("lib",), why="", rules=("T203",))
    expected = (
        '# Agreed in March.\nRule: "No pprint."  # short\nenforcement: deterministic\n'
        "# the library\n# and its tools\npaths: [lib]\n\n# The linter does it.\n"
        "tool: ruff-check\nrules: [T203]\n# long\n# The end.\n"
    )
    assert edit_constraint(TEXT, OLD, new) == expected
    assert edit_constraint(TEXT.replace("\n", "\r\n"), OLD, new) == expected.replace("\n", "\r\n")


def test_any_text_is_read_back_as_it_was_given():
    bits = [
        *"a'\"#:-[{*&!|>%\\é\n\t ",
        "08",
        "1.10",
        "true",
        "~",
        ": ",
        " #",
        "---",
        "\u2028",
        "😀",
    ]
    layouts = [TEXT, "{rule: a, enforcement: agent} # c", "  rule: é😀\n  enforcement: agent"]
    rng = random.Random(4)
    for _ in range(300):
        rule, why, bad = ("".join(rng.choices(bits, k=rng.randrange(1, 6))) for _ in range(3))
        new = OLD._replace(
            rule=rule.strip() or "r", why=why.strip(), bad=(bad,) * bool(bad.strip())
        )
        assert parse_constraint(PATH, render_constraint(new)) == new
        text = rng.choice(layouts)
        assert (
            parse_constraint(PATH, edit_constraint(text, parse_constraint(PATH, text), new)) == new
        )


def test_an_alias_moves_no_comment_and_keeps_its_value():
    text = "# a\nrule: &r No print. # b\n# c\nwhy: *r\n# d\nenforcement: agent\n"
    old = parse_constraint(PATH, text)
    assert edit_constraint(text, old, old._replace(enforcement="unverified")) == text.replace(
        "agent", "unverified"
    )
    assert edit_constraint(text, old, old._replace(rule="No pprint.")) == (
        "# a\nrule: &r No pprint. # b\n# c\nwhy: No print.\n# d\nenforcement: agent\n"
    )
