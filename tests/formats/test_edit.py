"""Random documents in random styles: one edit gives the expected data, and the rest stays."""

import configparser
import copy
import itertools
import json
import os
import random
import re
import tomllib

import pytest
import yaml

from harness.errors import Unreadable
from harness.formats.edit.values import add_item, remove_item, remove_key, set_key

ROUNDS = int(os.environ.get("EDIT_ROUNDS", "150"))
VALUES = [
    "new",
    "a: b # c",
    "off",
    "two\nlines\n",
    "é 😀",
    'it\'s "x"',
    True,
    7,
    ["x"],
    {"n": ["y"]},
]


class Writer:
    """Every key, string and comment is different, so each can be looked for afterwards."""

    def __init__(self, seed):
        self.chance, self.count = random.Random(seed), itertools.count(100)
        self.pick = self.chance.choice
        self.written, self.anchors = {}, []

    def word(self, letter):
        return f"{letter}{next(self.count)}"

    def data(self, depth=0):
        kind = self.pick("sslm" if depth else "m") if depth < 3 else "s"
        size = range(self.chance.randrange(0 if depth else 2, 4))
        if kind == "s":
            return f"{self.word('v')} é{self.word('w')}"
        if kind == "l":
            return [self.data(depth + 1) for _ in size]
        return {self.word("k"): self.data(depth + 1) for _ in size}

    def comment(self, mark="#"):
        return self.pick(["", "", f" {mark} [{self.word('c')}], - 'x"])

    def keep(self, keys, text):
        self.written[keys] = text
        return text

    def flow(self, value, keys, margin, *, mark="#", scalar=None, colon=": ", quote=str):
        """YAML's flow style, JSON and TOML's values are alike."""
        if isinstance(value, str):
            return self.keep(keys, self.pick(scalar or [str, repr, json.dumps])(value))
        style = {"mark": mark, "scalar": scalar, "colon": colon, "quote": quote}
        is_list = isinstance(value, list)
        entries = [
            ("" if is_list else quote(key) + colon) + self.flow(each, (*keys, key), margin, **style)
            for key, each in (enumerate(value) if is_list else value.items())
        ]
        first, last = "[]" if is_list else "{}"
        if self.pick([0, 1]) or (colon == " = " and not is_list):
            return first + self.pick([", ", ","]).join(entries) + last
        commas = [","] * (len(entries) - 1) + [self.pick(["", ","])]
        lines = [
            f"{margin}  {e}{c}{self.comment(mark)}\n" for e, c in zip(entries, commas, strict=False)
        ]
        return f"{first}{self.comment(mark)}\n{''.join(lines)}{margin} {last}"

    def block(self, value, keys, margin):
        """What follows a key's colon or a dash."""
        if self.anchors and not self.pick(range(8)):
            return f" *{self.pick(self.anchors)}{self.comment()}\n"
        anchor = "" if self.pick(range(5)) else self.word("a")
        head, inner = f" &{anchor}" * bool(anchor), margin + self.pick(["  ", "    "])
        if isinstance(value, str) and self.pick([0, 1]):
            lines = self.keep(keys, value.replace(" ", f"\n{inner}"))
            style = self.pick(["", "|", ">", "|-", ">-", "|+"])
            text = f" {style}{self.comment()}\n{inner}{lines}\n" if style else f" {lines}\n"
        elif isinstance(value, str) or not value or not self.pick(range(3)):
            text = f" {self.flow(value, keys, inner)}{self.comment()}\n"
        elif isinstance(keys[-1], int) and not anchor and self.pick([0, 1]):
            text = " " + self.entries(value, keys, margin + "  ").lstrip()
        else:
            level = isinstance(value, list) and isinstance(keys[-1], str) and self.pick([0, 1])
            text = f"{self.comment()}\n{self.entries(value, keys, margin if level else inner)}"
        self.anchors += [anchor] * bool(anchor)
        return head + text

    def entries(self, value, keys, margin):
        text = ""
        for key, each in enumerate(value) if isinstance(value, list) else value.items():
            lead = "-" if isinstance(key, int) else f"{key}:"
            text += margin + lead + self.block(each, (*keys, key), margin)
            text += self.pick(["", "", "", "\n", f"{margin}# {self.word('c')}\n"])
        return text

    def yaml(self):
        start = self.pick(["", "---\n", "# c0\n"])
        if self.pick(range(6)):
            return start + self.entries(self.data(), (), "")
        return f"{start}{self.flow(self.data(), (), '')}\n"

    def json(self):
        style = {"mark": "//", "scalar": [json.dumps], "quote": json.dumps}
        return self.flow(self.data(), (), self.pick(["", "\t"]), **style) + "\n"

    def toml(self):
        text, style = "", {"scalar": [repr, json.dumps], "colon": " = "}
        for name in ("one", "two"):
            text += f"[{name}]{self.comment()}\n"
            for key, each in self.data().items():
                text += f"{key} = {self.flow(each, (name, key), '', **style)}{self.comment()}\n"
        return text


def load(ending, text):
    text = text.removeprefix("\ufeff")
    if ending == "json":
        return json.loads(re.sub(r",(?=\s*[]}])", "", re.sub("//.*", "", text)))
    return json.loads(json.dumps(yaml.safe_load(text) if ending == "yaml" else tomllib.loads(text)))


def containers(value, keys=()):
    if isinstance(value, dict | list):
        yield keys, value
        for key, each in enumerate(value) if isinstance(value, list) else value.items():
            yield from containers(each, (*keys, key))


@pytest.mark.parametrize("ending", ["yaml", "json", "toml"])
def test_one_edit_changes_one_value(ending):
    for seed in range(ROUNDS):
        writer, path = Writer(seed), f"a.{ending}"
        pick = writer.pick
        text = pick(["", "", "\ufeff"]) + getattr(writer, ending)()
        text = pick([text, text, text.rstrip("\n")]).replace("\n", end := pick(["\n", "\r\n"]))
        expected = load(ending, text)
        keys, parent = pick(list(containers(expected)))
        members = list(range(len(parent)) if isinstance(parent, list) else parent)
        action, value = pick(["set", "remove", "add"]) if members else "add", pick(VALUES)
        target = (*keys, pick(members) if action != "add" else "added")
        if action == "remove":
            del parent[target[-1]]
            new = remove_key(path, text, target)
        elif action == "add" and isinstance(parent, list):
            parent.append(value)
            new = add_item(path, text, keys, value)
        else:
            parent[target[-1]] = copy.copy(value)
            new = set_key(path, text, target, value)

        about = f"seed {seed}: {action} {target} {value!r}\n{text}\n=====\n{new}"
        assert load(ending, new) == expected, about
        comments = [sorted(re.findall(r"(?:#|//) \[?c\d+[^\r\n]*", each)) for each in (text, new)]
        assert comments[0] == comments[1], about
        assert new.startswith("\ufeff") == text.startswith("\ufeff"), about
        assert end not in text or not {"\r", "\n"} & {*new.replace(end, "")}, about
        for where, source in writer.written.items():
            if where[: len(target)] != target:
                assert source.replace("\n", end) in new, about
        if "*" not in text and "\n" in text:
            assert_other_lines_stay(text, new, target, writer, about)


def assert_other_lines_stay(old, new, target, writer, about):
    """No line of another top-level key differs, unless the whole document is in flow style."""
    old_lines, new_lines = (each.lstrip("\ufeff").splitlines() for each in (old, new))
    gone = "\n".join(line for line in old_lines if line not in new_lines)
    others = [s for keys, s in writer.written.items() if keys[:1] != target[:1] and s in gone]
    assert not others or re.match(r"\W*(c0\s+)?\{", old), about


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("a: [x] # see [b]\n", (add_item, ("a",), "w"), "a: [x, w] # see [b]\n"),
        ('a:\n- "x"\nb: 1\n', (add_item, ("a",), "w"), 'a:\n- "x"\n- "w"\nb: 1\n'),
        ("a: [\n  x, # one\n]\n", (add_item, ("a",), "w"), "a: [\n  x, # one\n  w,\n]\n"),
        ("a: [x, w, z]\n", (remove_item, ("a",), "w"), "a: [x, z]\n"),
        ("a: { b: 1, c: 2 }\n", (remove_key, ("a", "c")), "a: { b: 1 }\n"),
        ("a: 1\nb: 2 # why\nc: 3\n", (remove_key, ("b",)), "a: 1\n# why\nc: 3\n"),
        ("a: 1\nb: 2", (remove_key, ("b",)), "a: 1"),
        ("- a: 1\n  b: 2\n", (remove_key, (0, "a")), "- b: 2\n"),
        ("'on':\n  push:\n", (set_key, ("on", "pr"), None), "'on':\n  push:\n  pr:\n"),
        ("a: # c\nb: 1\n", (set_key, ("a", "x"), 1), "# c\na:\n  x: 1\nb: 1\n"),
        ("a: >\n  x w\n  z\n", (set_key, ("a",), "x z\n"), "a: >\n  x z\n"),
        ("a: &p [x]\nb: *p\n", (add_item, ("b",), "w"), "a: &p [x]\nb: [x, w]\n"),
        ("a: &p [x]\nb: *p\n", (add_item, ("a",), "w"), "a: &p [x, w]\nb: [x]\n"),
        ("a: &p [x]\nb: *p\nc: 1\n", (set_key, ("c",), 2), "a: &p [x]\nb: *p\nc: 2\n"),
        (
            "a: &p {x: 1}\nb:\n  <<: *p\n",
            (set_key, ("b", "x"), 2),
            "a: &p {x: 1}\nb:\n  <<: *p\n  x: 2\n",
        ),
    ],
)
def test_yaml_stays_as_it_was_written(text, edit, expected):
    function, *details = edit
    assert function("a.yml", text, *details) == expected


def test_a_key_that_is_only_merged_in_is_not_removed():
    with pytest.raises(Unreadable, match=r"a\.yml:1: 'b\.x' cannot be edited"):
        remove_key("a.yml", "a: &p {x: 1}\nb:\n  <<: *p\n  y: 2\n", ("b", "x"))


def test_one_edit_changes_one_ini_option():
    for seed in range(ROUNDS):
        writer, text, expected = Writer(seed), "", {}
        pick = writer.pick
        for section in ("one", "two"):
            text += f"[{section}]\n"
            for key in [writer.word("k") for _ in range(pick([1, 2, 3]))]:
                items = expected[section, key] = [writer.word("v") for _ in range(pick([1, 2, 3]))]
                gap = pick([",", ", ", "\n  ", ",\n\t", f"\n  # {writer.word('c')}\n  "])
                text += key + pick([" = ", "=", ": ", " =\n  "]) + gap.join(items) + "\n"
                text += pick(["", "\n", f"; {writer.word('c')}\n"])
        text = pick([text, text.rstrip()]).replace("\n", pick(["\n", "\r\n"]))
        keys, action = pick(list(expected)), pick([set_key, add_item, remove_item, remove_key])
        if action is set_key:
            keys = pick([keys, ("one", "added"), ("three", "added")])
            expected[keys], details = ["true"], [True]
        elif action is add_item:
            expected[keys].append(*(details := ["new"]))
        elif action is remove_item:
            expected[keys].remove(*(details := [pick(expected[keys])]))
        else:
            details = expected.pop(keys)[:0]

        new = action(".flake8", text, keys, *details)

        (parser := configparser.RawConfigParser()).read_string(new)
        found = {(s, k): re.findall(r"\w+", v) for s in parser for k, v in parser[s].items()}
        assert found == expected, (seed, text, new)
        assert sorted(re.findall(r"c\d+", new)) == sorted(re.findall(r"c\d+", text)), (text, new)


def test_a_dotted_toml_key_takes_its_table_along():
    assert remove_key("a.toml", "a.b = 1\nc = 2\n", ("a", "b")) == "c = 2\n"
