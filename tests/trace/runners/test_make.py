import os
import random
import subprocess

import pytest

from harness.trace.replay import Stream
from tests.trace.runners.acting import act, assert_broken, assert_refused, assert_route

A, B = "ruff check a", "ruff check b"


@pytest.mark.parametrize(
    ("makefile", "command", "calls", "blame"),
    [
        ("one:\n\truff check a\ntwo:\n\truff check b", "make", [A], None),
        (".DEFAULT_GOAL := two\none:\n\truff check a\ntwo:\n\truff check b", "make", [B], None),
        ("all: x y\nx:\n\t@ruff check a\ny: ; ruff check b", "make -j 4", [A, B], None),
        ("x:\n\t@-ruff check a", "make x", [A], "Makefile:2"),
        ("Q = -\nx:\n\t$(Q)ruff check a", "make x", [A], "Makefile:3"),
        ("x:\n\truff check a", "make -ki x", [A], "ci.yml:1"),
        ("x:\n\truff check a", "make -k x", [A], None),
        ("x:\n\truff check a", "MAKEFLAGS=i make x", [A], "ci.yml:1"),
        ("MAKEFLAGS += --ignore-errors\nx:\n\truff check a", "make", [A], "Makefile:1"),
        (".IGNORE: x\nx:\n\truff check a", "make x", [A], "Makefile:1"),
        (".IGNORE: y\nx:\n\truff check a", "make x", [A], None),
        ("x:\n\truff check a", "make -n x", [], None),
        (".ONESHELL:\nx:\n\truff check a\n\techo ok", "make", [A], "Makefile:3"),
        (".ONESHELL:\n.SHELLFLAGS = -ec\nx:\n\truff check a\n\techo ok", "make", [A], None),
        ("SHELL = bash -o pipefail\nx:\n\truff check a | cat", "make", [A], None),
        ("D ?= a\nx:\n\truff check $(D)", "make D=b", [B], None),
        ("D ?= a\nx:\n\truff check $(D)", "D=b make", [B], None),
        ("export D = b\nx:\n\truff check $$D", "make", [B], None),
        ("x: D = b\nx: y\ny:\n\truff check $(D)", "make x", [B], None),
        ("lint-%:\n\truff check $*", "make lint-a lint-b", [A, B], None),
        ("a b: %:\n\truff check $@", "make b", [B], None),
        ("x::\n\truff check a\nx::\n\truff check b", "make", [A, B], None),
        ("lint\\:py:\n\truff check a", "make lint:py", [A], None),
        ("x:\nifdef CI\n\truff check a\nelse\n\truff check b\nendif", "make", [A], None),
        ("define t\n$1:\n\truff check $1\nendef\n$(eval $(call t,b))", "make b", [B], None),
        ("include sub/*.mk\nx: inner", "make x", [B], None),
        ("x:\n\t$(MAKE) -C sub -f rules.mk", "make", ["sub: " + B], None),
        ("x:\n\t$(MAKE) y\ny:\n\truff check $(D)", "make D=a", [A], None),
        ("x: y\n\truff check b\ny: x\n\t$(MAKE) x", "make x", [B], None),
        ("sub:\n\truff check a", "make sub", [], None),
        (".PHONY: sub\nsub:\n\truff check a", "make sub", [A], None),
        (".PHONY: x\ny:\n\truff check a", "make x", [], None),
        ("X := $(shell ruff check a)\nx:\n\techo", "make", [A], "Makefile:1"),
        ("x:\n\truff check $(wildcard sub/*.mk)", "make", ["ruff check sub/rules.mk"], None),
    ],
)
def test_routes(repo, makefile, command, calls, blame):
    repo.write({"Makefile": makefile.encode(), "sub/rules.mk": b"inner:\n\truff check b\n"})
    assert_route(repo, command, calls, blame)


def test_evidence_names_each_target_and_the_command(repo):
    repo.write({"Makefile": b"all: x\n\nx:\n\techo \\\n\t  one\n\truff check a\n"})
    assert [place.line for place in act(repo, "make").of("tool")[0].chain] == [1, 1, 3, 6]


def test_a_missing_target_is_broken_unless_an_include_is_missing(repo):
    repo.write({"Makefile": b"lint:\n\truff check\n"})
    assert_broken(repo, "make lnit", "Did you mean 'lint'")
    repo.write({"Makefile": b"include vendor/x.mk\n"})
    assert_refused(repo, "make lint", "not in the repository")


@pytest.mark.parametrize(
    ("makefile", "cause"),
    [
        ("A = $(A)\nx:\n\techo $(A)", "nest deeper"),
        ("A := xx\n" + "A := $(A)$(A)\n" * 40, "200,000"),
        ("".join(f"V{n} = $(V{n + 1})$(V{n + 1})\n" for n in range(30)) + "x: $(V0)", "steps"),
        ("ifdef A\nx:", "endif"),
        ("x: $(A", "never closed"),
    ],
)
def test_bad_makefiles_are_refused(repo, makefile, cause):
    assert_refused(repo.write({"Makefile": makefile.encode()}), "make", cause)


def random_makefile(rng):
    def value(names, depth=0):
        if depth > 1 or rng.random() < 0.3:
            return rng.choice(["a.py", "b.c d/e.py", "f", *(f"$({name})" for name in names)])
        forms = ["$(subst .,_,{})", "$(patsubst %.py,%.x,{})", "$(filter %.py f,{})", "{} {}"]
        forms += ["$(if {},{},{})", "$(sort {} {})", "$(foreach w,{},p$(w))", "$(notdir {})"]
        forms += ["$(or {},{})", "$(addprefix q,{})", "$(word 2,{})", "$(call F,{})", "$(dir {})"]
        forms += [f"$({name}:.py=.o)" for name in names]
        return rng.choice(forms).format(*(value(names, depth + 1) for _ in range(3)))

    def assignment():
        index = rng.randrange(3)
        operator = rng.choice(["=", ":=", "?=", "+="])
        return (
            f"{rng.choice(['', '', 'override '])}{'ABC'[index]} {operator} {value('ABC'[:index])}"
        )

    lines = ["F = z$(1)", *(assignment() for _ in range(4))]
    test = rng.choice(["ifdef B", "ifeq ($(A),f)", "ifneq ($(C),)", "ifndef A"])
    lines += [test, assignment(), "else", assignment(), "endif"]
    lines += rng.sample([".IGNORE: t1", "t1: A = own", ".PHONY: t0", "export B", "# none"], 2)
    for index in range(4):
        needs = [f"t{n}" for n in range(index + 1, 4) if rng.random() < 0.5]
        lines.append(f"t{index}: {' '.join(needs)}")
        for number in range(rng.randint(1, 2)):
            ending = rng.choice(["", "", "", "; false", "; false; true", " && false | true"])
            prefix = rng.choice(["@", "@", "-@"])
            lines.append(f"\t{prefix}echo $@.{number} $< {value('ABC')} $$B{ending}")
    return "\n".join(lines) + "\n"


def test_random_makefiles_agree_with_real_make(repo):
    for seed in range(int(os.environ.get("MAKE_SEEDS", 80))):
        rng = random.Random(seed)
        makefile = random_makefile(rng)
        argv = ["make", *rng.sample(["-k", "-i", "A=cli", "t0", "t2", "-s"], 2)]
        repo.write({"Makefile": makefile.encode()})
        env = {"PATH": os.environ["PATH"]}
        real = subprocess.run(argv, cwd=repo.root, env=env, capture_output=True, text=True)
        output = Stream()
        seen = act(repo, lambda context, a=argv, o=output: context.but(stdout=o).run(a))
        printed = [line for line in real.stdout.splitlines() if not line.startswith("make:")]
        assert (seen.status, output.text.splitlines()) == (real.returncode, printed), (
            argv,
            makefile,
        )


def test_a_makefile_outside_the_repository_hides_no_tool(repo):
    assert act(repo, "make -C build lint").of("opaque")[0].mentions == ""


def test_a_makefile_is_read_again_when_its_shell_commands_answer_otherwise(repo):
    repo.write({"Makefile": b"D := $(shell cat which)\nx:\n\truff check $(D)\n"})
    seen = act(repo, "echo a > which; make; echo b > which; make; make")
    assert seen.calls == ["ruff check a", "ruff check b"]


def test_one_make_leaves_nothing_to_the_next(repo):
    text = b"D = a\nx:\n\t$(eval D = b)\ny:\n\truff check $(D)\n"
    repo.write({"Makefile": text, "goals.mk": b"D := $(MAKECMDGOALS)\nc d:\n\truff check $(D)\n"})
    seen = act(repo, "make x; make y; make -f goals.mk c; make -f goals.mk d")
    assert seen.calls == ["ruff check a", "ruff check c", "ruff check d"]


def test_an_exported_value_follows_the_variables_of_each_target(repo):
    text = "export P = $(D)/$@\nexport Q = $(D)\nD = a\n"
    text += "all: x y\ny: D = b\nx y:\n\truff check $$P $$Q\n"
    repo.write({"Makefile": text.encode()})
    assert act(repo, "make").calls == ["ruff check a/x a", "ruff check b/y b"]
