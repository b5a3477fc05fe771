import random

import pytest
from markdown_it import MarkdownIt

from harness.formats.markdown import headings, read_lines, regions
from harness.text.escape import fenced


def titles(text):
    return [(line.heading.level, line.heading.title) for line in read_lines(text) if line.heading]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("One\n===\nTwo\nwords\n-\n   ### Three ##", [(1, "One"), (2, "Two words"), (3, "Three")]),
        ("<details>\n##\u00a0A <!-- b -->\n<!-- c -->## D", [(2, "A"), (2, "D")]),
        ("1. ### A\n- # of lines\n> ### Quoted\n\n    ### Code\n###B", [(3, "A")]),
        ("A sentence.\n---\n**Scope**: pr\n-------------\n- item\n  ---", []),
    ],
)
def test_headings(text, found):
    assert titles(text) == found


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("- ```sh\n  a\n  ```\nb", ["  a"]),
        ("!!! note\n\n    ```\n    a\n    ```\nb", ["    a"]),
        ("```md\n    ```\na\n```\nb", ["    ```", "a"]),
        ("> ```\n> a\nb", ["> a"]),
        ("- x\n  ```\na\n  ```\nb", ["a"]),
        ("```\na\n      ```\nb\n```sh\nc\n```", ["a", "c"]),
        ("<!--\n```\n-->\nb\n``` not `a` fence", []),
    ],
)
def test_fenced_code(text, code):
    assert [n.text for n in read_lines(text) if n.fence and n.number in n.fence.body] == code


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a <!-- x <!-- y\nz --> b <!--> c", "a b c"),
        ("a <!-- x\n\n# y\n-->\nb", "a b"),
        ("<div><!-- x\n\ny", "<div>"),
        ("`<!--` \\<!-- a -->", "`<!--` \\<!-- a -->"),
        ("a <!-- b\n<!-- x -->", "a <!-- b"),
        ("a <!-- b\n\nc --> d", "a <!-- b c --> d"),
    ],
)
def test_comments(text, shown):
    assert " ".join(line.text for line in read_lines(text)).split() == shown.split()


def test_any_text_keeps_its_line_numbers():
    parts = ["```", "~~~", "<!--", "-->", "> ", "- ", "    ", "\t", "# ", "---", "x", "`", "\0"]
    pick = random.Random(1)
    for _ in range(1500):
        text = "".join(pick.choices([*parts, *"\n\n\n\n"], k=20))
        raw, found = text.split("\n"), regions(text)
        assert all(line.raw == raw[line.number - 1] for line in read_lines(text))
        assert all(text.count("\n", 0, each.start) + 1 == each.lines[0] for each in found)
        assert all(heading.last <= len(raw) for heading in headings(text))


def test_nothing_breaks_out_of_a_fence():
    pick = random.Random(2)
    for _ in range(200):
        text = "".join(pick.choices(["`", "```", "~~~", "\n", " ", "x"], k=12)) + "\n"
        [block] = MarkdownIt().parse(fenced(text, "diff"))
        assert (block.info, block.content) == ("diff", text)
