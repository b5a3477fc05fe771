"""The configs of tools that have no model, and the messages of the keys that read them."""

import contextlib
import random

import pytest

from harness.errors import Unreadable
from harness.formats.remedy import AddFlag
from harness.tools import recognise
from harness.tools.base import COMPUTED, Call
from harness.tools.spec_config import read_config
from harness.tools.spec_registry import Specs
from tests.tools.calls import check
from tests.tools.test_bad_input import TEXTS, MemoryTree


@pytest.mark.parametrize(
    ("name", "text", "data"),
    [
        ("a.hcl", "config {\n  force = true # why\n}\n", {"force": "true"}),
        ("a.hcl", "# force = true\n", {}),
        ("a.hcl", "a { on = true }\nb { on = false }\n", {"on": COMPUTED}),
        ("a.exs", '[paths: ["a",\n  "b"], soft: false]\n', {"paths": ["a", "b"], "soft": "false"}),
        ("a.exs", '[paths: ["a"] ++ more(), soft: ci?()]\n', {"paths": COMPUTED, "soft": COMPUTED}),
        (".arc", "; note\n[a]\nsoft = 1\n", {"a": {"soft": "1"}}),
        (".arc", "---\na: '*'\nb: [c]\n", {"a": "*", "b": ["c"]}),
        (".arc", "---\na: x\nb: @y\n", {"a": "x", "b": COMPUTED}),
        (".arc", '{"soft": true}', {"soft": True}),
        ("a.neon.dist", "a:\n\tb:\n\t\t- *x # y\n\t\t- %z%\n", {"a": {"b": ["*x", COMPUTED]}}),
        ("a.neon", "a:\n\t- '''\n\tb\n\t'''\n", {COMPUTED: COMPUTED}),
        ("a.xml", '<a x="1"><b>c</b><b y="2"/></a>', {"x": "1", "b": ["c", {"y": "2"}]}),
        ("a.js", "module.exports = {a: ['b', c()]};", {"a": ["b", COMPUTED]}),
        ("a.js", "module.exports = {...require('b')};", {COMPUTED: COMPUTED}),
    ],
)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_a_config_is_read_as_far_as_it_is_constant(tmp_path, name, text, data, saved):
    assert read_config(MemoryTree(tmp_path, {name: saved(text)}), name).data == data


def test_each_built_in_spec_answers_whatever_the_call_and_the_config_hold(tmp_path):
    pieces = [*TEXTS, "\n", "\t", ": ", " = ", "- ", "[", "]", "{", "}", '"', "<a>", "</a>", ","]
    rng, reactions = random.Random(7), set()
    for spec in (each for each in Specs().every() if each.role and not each.model):
        names = [*spec.takes_value, *spec.tests, *spec.includes, *spec.excludes, *spec.tag_filters]
        words = [word for name in names for word in name.replace(".", " ").split()] + pieces
        for _ in range(6):
            files = {n.partition("#")[0]: "".join(rng.choices(words, k=9)) for n in spec.configs}
            args = (*spec.command.split()[1:], *rng.choices(words, k=rng.randrange(3)))
            call = Call("".join(spec.programs[:1]), args, rng.choice(["", "", COMPUTED]))
            for found in recognise(call, MemoryTree(tmp_path, files)):
                assert found.lists_files in (True, False)
                assert isinstance(found.assumptions(()), list)
                with contextlib.suppress(Unreadable):
                    reactions.add(found.on("a.test" + "".join(spec.endings[:1]), None).reaction)
    assert len(reactions) >= 4


@pytest.mark.parametrize(
    ("command", "why", "flag"),
    [
        ("stylua .", "Without --check, StyLua repairs the files and exits 0.", "--check"),
        ("shfmt -w .", "With -w and without -d, shfmt repairs the files and exits 0.", "-d"),
        ("trivy fs .", "Without --exit-code 1, Trivy exits 0 whatever it finds.", "--exit-code 1"),
    ],
)
def test_a_missing_flag_is_named(repo, command, why, flag):
    answer = check(repo, command).overall()
    assert (answer.why, answer.fix) == (why, AddFlag(flag))


def test_warnings_that_pass_are_an_assumption(repo):
    repo.write({"A.swift": ""})
    [assumed] = repo.verdict("swiftlint", tool="swiftlint")["assumptions"]
    assert "Without --strict" in assumed
    assert repo.verdict("swiftlint --strict", tool="swiftlint")["assumptions"] == []


def test_files_that_cannot_be_told_are_not_claimed(repo):
    repo.write({"src/A.cs": ""})
    assert repo.verdict("dotnet test", tool="dotnet-test")["status"] == "enforced"
    assert repo.verdict("dotnet test", tool="dotnet-test", paths=["src/**"])["status"] == "unknown"
