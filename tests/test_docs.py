"""The manual's examples run, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.cli import COMMANDS, main

PROJECT = Path(__file__).parents[1]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])
FILE_BLOCK = re.compile(r"```\w+\n# (\S+)\n(.*?)```", re.S)
SHARED, *CAUSES = (PROJECT / "docs/causes.md").read_text().split("\n## ")


def side(diff, left_out):
    return "".join(line[1:] for line in diff.splitlines(True) if line[0] != left_out)


@pytest.mark.parametrize("section", CAUSES, ids=lambda section: section.split()[0])
def test_each_cause_is_shown_and_repaired(repo, section):
    repo.write({**dict(FILE_BLOCK.findall(SHARED)), "src/app.py": "", "src/billing/pay.py": ""})
    [(path, diff)] = FILE_BLOCK.findall(section)

    def verdict(text):
        return repo.write({path: text}).harness("audit", "--format", "json").json["constraints"][0]

    assert verdict(side(diff, "+"))["cause"] == section.split()[0]
    assert verdict(side(diff, "-"))["status"] == "enforced"


SESSION = re.compile(r"```console\n(.*?)```", re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if SESSION.search(page.read_text())], ids=lambda page: page.name
)
def test_each_session_prints_what_it_shows(repo, page, tmp_path, monkeypatch):
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(tmp_path / "cache"))
    text = page.read_text()
    repo.commit(dict(FILE_BLOCK.findall(text)))
    for step in re.split(r"^\$ ", "".join(SESSION.findall(text)), flags=re.M)[1:]:
        command, *shown = step.splitlines()
        done = subprocess.run(command, shell=True, cwd=repo.root, capture_output=True, text=True)
        assert done.returncode in (0, 1), done.stderr
        assert [line for line in shown if line not in done.stdout] == [], done.stdout


def test_the_story_ends_with_the_mistake_stopped():
    story = subprocess.run([sys.executable, PROJECT / "scripts/story.py"], capture_output=True)
    assert story.returncode == 0, story.stderr
    assert re.search(rb"enforced: 3/3.*enforced: 4/4.*refunds.py:1.*clock", story.stdout, re.S)


def test_the_readme_shows_what_the_demo_prints():
    demo = subprocess.run([sys.executable, PROJECT / "scripts/demo.py"], capture_output=True)
    shown = re.search(r"```text\n(.*?)```", (PROJECT / "README.md").read_text(), re.S)[1]
    assert demo.returncode == 0
    assert shown in demo.stdout.decode()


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
