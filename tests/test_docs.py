"""The manual's examples run, and its links lead somewhere."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.cli import COMMANDS, main
from tests.rigs.examples import World
from tests.rigs.fixtures import hub, signed_in  # noqa: F401
from tests.rigs.manual import FILE_BLOCK, examples_of, play, side

PROJECT = Path(__file__).parents[1]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])
SHARED, *CAUSES = (PROJECT / "docs/causes.md").read_text().split("\n## ")


@pytest.mark.parametrize("section", CAUSES, ids=lambda section: section.split()[0])
def test_each_cause_is_shown_and_repaired(repo, section):
    repo.write({**dict(FILE_BLOCK.findall(SHARED)), "src/app.py": "", "src/billing/pay.py": ""})
    [(path, diff)] = FILE_BLOCK.findall(section)

    def verdict(text):
        return repo.write({path: text}).harness("audit", "--format", "json").json["constraints"][0]

    assert verdict(side(diff, "+"))["cause"] == section.split()[0]
    assert verdict(side(diff, "-"))["status"] == "enforced"


EXAMPLES = [
    pytest.param(text, id=f"{page.stem}-{name}")
    for page in PAGES
    for name, text in examples_of(page.read_text())
]


@pytest.mark.parametrize("text", EXAMPLES)
def test_each_example_prints_what_it_shows(repo, text, tmp_path, monkeypatch, request):
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(tmp_path / "cache"))
    play(text, World(repo, request.getfixturevalue))


@pytest.mark.parametrize("shown", ["one\nthree", "two\none", "one ... one"])
def test_an_example_that_is_out_of_date_fails(repo, shown):
    session = "```console\n$ echo one two\none\n```\n```text\n{}\n```\n"
    play(session.format("one ...\ntwo"), World(repo, None))
    with pytest.raises(AssertionError, match="The real output is"):
        play(session.format(shown), World(repo, None))


def test_the_story_ends_with_the_mistake_stopped():
    story = subprocess.run([sys.executable, PROJECT / "scripts/story.py"], capture_output=True)
    assert story.returncode == 0, story.stderr
    assert re.search(rb"enforced: 3/3.*enforced: 4/4.*refunds.py:1.*clock", story.stdout, re.S)


def test_the_demo_shows_a_dead_check():
    demo = subprocess.run([sys.executable, PROJECT / "scripts/demo.py"], capture_output=True)
    assert demo.returncode == 0
    assert "types  unenforced (failure-ignored)" in demo.stdout.decode()


def plain(text):
    return re.sub(r"[`*]", "", text)


def strings_in(source):
    """Each string that is no docstring, with `…` for what an f-string fills in."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else "…" for p in node.values)
        elif isinstance(node, ast.Constant) and id(node) not in docstrings:
            yield str(node.value)


def test_each_explained_message_is_one_that_harness_prints():
    page = (PROJECT / "docs/messages.md").read_text()
    quoted = [cell for cell in re.findall(r"^\| (.*?) \|", page, re.M) if cell != "It said"]
    sources = (path.read_text() for path in PROJECT.glob("harness/**/*.py"))
    printed = "\n".join(plain(text) for source in sources for text in strings_in(source))
    patterns = (".*".join(re.escape(part.strip()) for part in plain(q).split("…")) for q in quoted)
    assert quoted
    assert [q for q, p in zip(quoted, patterns, strict=True) if not re.search(p, printed)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example(command, capsys):
    assert main([command, "--help"]) == 0
    assert re.search(rf"^ .*\bharness {command}\b", capsys.readouterr().out, re.M)


def prose(page):
    return re.sub(r"^(```+).*?^\1", "", page.read_text(), flags=re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    broken = []
    for page in PAGES:
        text = re.sub(r"`[^`]*`", "", prose(page))
        for path, anchor in re.findall(r"\]\((?!https?:|\.\./\.\./)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = (PROJECT / "README.md").read_text()
    assert [p.name for p in PROJECT.glob("docs/*.md") if f"(docs/{p.name}" not in readme] == []
