"""The parser accepts what `bash -n` and `dash -n` accept."""

import random
import subprocess

import pytest

from harness.trace.shell import syntax
from harness.trace.shell.parser import parse

VALID = [
    'jq . > out.json <<< "$REPORT"',
    "2>&1 >log a=1 run <in b",
    "cat <<A <<-'B' | sort && echo $(cat <<C\n)\nC\n)\n$x\nA\n\t$(\n\tB\necho",
    "x=$(cat <<END\nit's\nEND\n)",
    "x=$(case $a in a) echo ')' ;; (b|c) echo # )\n esac)",
    "case $a #(\nin\n  /*) ;; #(\n  *) b\nesac > log",
    "case a in a) b ;& c) d ;;& esac",
    'echo "${a:-"}"}" ${#a[@]} ${a[${b[0]}]} ${a//\\//_} ${!a*} ${a:1:2} ${#} ${a@Q}',
    'a="`echo \\"b\\"`" c=$\'it\\\'s\' d=$"e"',
    "echo $((1 + (2 << 3))) $((cd a; b) | c); ((a++)); ((a); b)",
    "for a do b; done; for a\nin b c\ndo d; done < f; for ((i = 0; i < 2; i++)) { a; }",
    "select a in b; do c; done",
    "if (a) then { b; } elif ! c; then d; else e & fi",
    "f() ( a ); function g { a; } 2>&1; function h()\n{ a; }; a-b.c() if a; then b; fi",
    "[[ $a =~ ^(b|c d)+$ && ( ! -f e || f < g ) ]]",
    "a=(b 'c' # d\n [1]=e) f+=(g); declare -A h=([i]=j)",
    "diff <(a) <(b) > >(c); exec {fd}>log 3>&- 4<>f",
    "time -p { a; }; ! ! a |& b; coproc c { d; }",
    "echo } { fi done a#b ]] \\\n  c &&\n\n # d\n e",
    "ls !(a|b) c/@(d|e).f",
]
INVALID = [
    *("if a; then b", "if a; then fi", "a |", "a && && b", "; a", "a ;; b", "{ a }", "( )"),
    *("echo 'a", 'echo "a', "echo `a", "echo $(a", "echo ${a", "echo $(if)", "a > ", "a (b)"),
    *("for a in b do c; done", "while a; b; done", "case a in b) c", "f() a", "done", "(a) b"),
]


def accepts(shell, text):
    return subprocess.run([*shell, "-n"], input=text.encode(), capture_output=True).returncode == 0


def parses(text, *, dash=False):
    leaves = syntax.leaves(parse(text, dash))
    return not any(isinstance(leaf, syntax.Unparsed | syntax.Refused) for leaf in leaves)


@pytest.mark.parametrize("text", VALID + INVALID)
def test_it_agrees_with_bash(text):
    assert parses(text) == accepts(["bash", "-O", "extglob"], text) == (text in VALID)


@pytest.mark.parametrize(
    "text",
    [
        *("a=(b)", "a <<< b", "a <(b)", "a |& b", "function f { a; }", "a &> log"),
        *("for ((;;)); do a; done", "case a in a) ;& esac", "[[ a ]]", "a >&2", "f() a"),
    ],
)
def test_it_agrees_with_dash(text):
    assert parses(text, dash=True) == accepts(["dash"], text)


def test_damaged_scripts_that_bash_accepts_are_parsed():
    rng = random.Random(1)
    for _ in range(400):
        text = "\n".join(rng.sample(VALID, 2))
        cut = rng.randrange(len(text))
        text = text[:cut] + text[cut + rng.randint(1, 4) :]
        # bash's status does not show every fault inside `[[` or `((`.
        if not parses(text) and "[[" not in text and "((" not in text:
            assert not accepts(["bash", "-O", "extglob"], text), text


def test_the_statements_before_a_fault_are_kept():
    first, rest = parse("a\n\nif b\nc").body
    assert (first.source, rest) == ("a", syntax.Unparsed(2, "if b\nc"))


@pytest.mark.parametrize("opener", ["$(", "$((", "${a:-", "( ", '"$(', "if "])
def test_endless_nesting_is_not_parsed(opener):
    assert not parses(opener * 5000)
