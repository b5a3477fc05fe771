"""Seeded fuzzing of `${{ }}`. EXPRESSIONS sets how many."""

import os
import random

import pytest

from harness.trace.workflow.expressions import UNKNOWN, condition, interpolate

COUNT = int(os.environ.get("EXPRESSIONS", "3000"))
VALUES = (
    *("true", "false", "null", "0", "1", "-1.5", "1e999", "0xff", "''", "'a'", "'{0}{1'", "'[1]'"),
    *("'{0}{9}'", "'{\"a\": [0]}'", "'1e3'", "x.text", "x.list", "x.list[0]", "x.list.*.a", "x"),
    *("x.open", "x.open", "x.open"),
)
FUNCTIONS = ("contains", "startsWith", "endsWith", "format", "join", "toJSON", "fromJSON", "case")
OPERATORS = ("&&", "||", "==", "!=", "<", ">=")


def expression(rng, depth=3):
    def inner():
        return expression(rng, depth - 1)

    match rng.randrange(6) if depth else 0:
        case 0:
            return rng.choice(VALUES)
        case 1:
            return f"!{inner()}"
        case 2:
            return f"{rng.choice(FUNCTIONS)}({', '.join(inner() for _ in range(rng.randrange(4)))})"
        case 3:
            return f"({inner()})[{inner()}]"
    return f"({inner()} {rng.choice(OPERATORS)} {inner()})"


def contexts(value):
    return {"x": {"text": "A", "list": [{"a": 1}, "a"], "open": value}}


def test_an_answer_holds_whatever_the_unknown_turns_out_to_be():
    rng = random.Random(1)
    for _ in range(COUNT):
        source = expression(rng)
        if (answer := condition(source, contexts(UNKNOWN))) is not None:
            for value in ("", "a", 0, 1, True, None, [], {"a": 1}):
                assert condition(source, contexts(value)) in (answer, None), (source, value)


def test_damaged_text_never_crashes():
    rng = random.Random(2)
    for _ in range(COUNT):
        letters = list(f"${{{{ {expression(rng)} }}}}")
        for _ in range(rng.randint(1, 3)):
            letters[rng.randrange(len(letters))] = rng.choice(["", *"()[]'.,*!&}{\0\u00b2"])
        assert condition("".join(letters), contexts(UNKNOWN)) in (True, False, None)


@pytest.mark.parametrize(
    ("source", "value"),
    [("contains(x.open, '')", UNKNOWN), ("join((1).*)", ""), ("join(x.text.*)", "")],
)
def test_what_fuzzing_found(source, value):
    assert interpolate(f"${{{{ {source} }}}}", contexts(UNKNOWN)) == value


@pytest.mark.parametrize("source", ["(" * 9000 + "1" + ")" * 9000, "!" * 20_000 + "1", "1 1"])
def test_what_cannot_be_read_is_unknown(source):
    assert interpolate(f"${{{{ {source} }}}}", {}) is UNKNOWN
