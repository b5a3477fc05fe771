"""Which files are read, and how they part into statements."""

import random

import pytest
import yaml

from tests.rigs.written import SOURCES, rules, stated

RULE = "- Never call `print()`.\n"


def paths_of(rule):
    return yaml.safe_load(rule["checks"][0]["text"]).get("paths")


def test_links_copies_and_includes_are_read_once_and_fixtures_never(repo):
    foreign = ("vendor/a", "tests/fixtures/b", "tests/cases/c", "node_modules/d", ".devcontainer")
    repo.write(SOURCES | {f"{folder}/AGENTS.md": RULE for folder in foreign})
    repo.write(
        {
            "AGENTS.md": RULE + "\n@docs/style.md `@docs/other.md` @../out.md\n",
            "GEMINI.md": "@AGENTS.md\n",
        }
    )
    repo.write({"docs/style.md": "Be brief.\n\n@../AGENTS.md\n", "docs/other.md": RULE})
    repo.write({".github/copilot-instructions.md": (repo.root / "AGENTS.md").read_bytes()})
    (repo.root / "CLAUDE.md").symlink_to("AGENTS.md")
    repo.commit({".github/CONTRIBUTING.md": "Be kind.\n"})
    assert sorted(rules(repo)) == [
        ".github/CONTRIBUTING.md:1",
        "AGENTS.md:1",
        "AGENTS.md:3",
        "docs/style.md:1",
    ]


@pytest.mark.parametrize(
    ("path", "front", "paths"),
    [
        ("src/shop/CLAUDE.md", "", ["src/shop/**"]),
        ("src/.cursor/rules/a.mdc", "globs: *.py\n", ["src/**/*.py"]),
        (".cursor/rules/a.mdc", "globs: src/**,tests/*.{py,pyi}\n", ["src/**", "tests/*.{py,pyi}"]),
        (".cursor/rules/a.mdc", "globs: src/**\nalwaysApply: true\n", None),
        (".github/instructions/a.instructions.md", 'applyTo: "src/**"\n', ["src/**"]),
        (".claude/rules/a.md", "paths:\n  - 'src/**'\n  - tests/**\n", ["src/**", "tests/**"]),
    ],
)
def test_a_folder_or_front_matter_says_where_rules_hold(repo, path, front, paths):
    repo.commit(SOURCES | {path: (f"---\n{front}---\n" * bool(front) + RULE).encode()})
    [rule] = rules(repo).values()
    assert (rule["line"], paths_of(rule)) == (front.count("\n") + 2 * bool(front) + 1, paths)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("'", "\u2019").replace(" ", "\xa0").encode(),
        lambda text: text.replace("- ", "1) ").replace("  ", "\t").encode(),
    ],
)
def test_a_file_as_people_save_it(repo, saved):
    text = "# Notes\n\n- Don't call\n  `print()`.\n  - Tests are exempt.\n"
    repo.commit(SOURCES | {"AGENTS.md": saved(text)})
    assert paths_of(rules(repo)["AGENTS.md:3"]) == ["**", "!tests/", "!test_*.py"]


def test_code_comments_and_tables_state_no_rule(repo):
    text = f"```\n{RULE}```\n\n<!--\n{RULE}-->\n\n| a |\n|---|\n| Never call `print()`. |\n"
    repo.commit(SOURCES | {"AGENTS.md": text})
    assert {each["status"] for each in rules(repo).values()} == {"judgement"}


@pytest.mark.parametrize(
    "text", ["Rufe niemals `print()` auf.", "不要使用 `print()`。", "No usar `print()`."]
)
def test_another_language_takes_judgement(repo, text):
    assert stated(repo, f"- {text}\n")["status"] == "judgement"


def test_a_file_that_cannot_be_read_is_named(repo):
    repo.write({"CONTRIBUTING.md": b"a\0b" * 9, "CLAUDE.md": RULE} | SOURCES)
    (repo.root / "AGENTS.md").symlink_to("../outside.md")
    result = repo.harness("rules")
    assert (result.code, "CLAUDE.md:1" in result.out) == (0, True)
    assert "AGENTS.md:1: it is a link that leaves" in result.err
    assert "CONTRIBUTING.md: it is not UTF-8" in result.err


def test_nothing_in_the_file_is_run_and_its_text_stays_text(repo, tmp_path):
    mark = tmp_path / "ran"
    stated(
        repo, f"- Always run `touch {mark} && ruff check .`\n- Never run `pip`. @ann <b>|\x1b[2J\n"
    )
    shown = [repo.harness("rules", "--all", "--format", form).out for form in ("text", "markdown")]
    assert not mark.exists() and "\x1b" not in shown[0]
    assert "@\u200bann &lt;b&gt;\\|" in shown[1]


def test_no_text_crashes_it(repo, monkeypatch):
    monkeypatch.setenv("HARNESS_DEBUG", "1")
    starts = (
        "Never use",
        "Never run",
        "Do not edit",
        "No",
        "Always pass",
        "Never import",
        "Run",
        "Never commit",
    )
    quoted = """
        print() | pip | src/ | *.py | . | .. | / | -- | -f | a::b! | x= | <a> | @ | ( | ' | "a |
        {a,b}/ | [ | \\ | ** | .x | a. | new | $x | §1 | é() | a/../../b | # | git ' | a-b | 1.2 |
        ..() | std:: | ./ | ... | ` | git push -f | os.path | a(b=True) | import a | $ | _ | @a/b
    """
    names = [f"`{each.strip()}`" for each in quoted.split("|")]
    words = (
        "or",
        "in",
        "to",
        "with",
        ",",
        ";",
        "except",
        "(",
        ")",
        "instead of",
        "it",
        ".",
        "tests",
        "\n  - ",
        "2",
    )
    pick = random.Random(3)

    def line():
        tail = (
            f"{pick.choice(words)} {pick.choice(names)}" for _ in range(pick.choice((0, 0, 1, 2)))
        )
        return " ".join(["-", pick.choice(starts), pick.choice(names), *tail])

    for source in ("a.py", "a.ts", "a.go", "a.rs"):
        text = "\n\n# A\n\n".join(line() for _ in range(250))
        repo.write({f"{source}.d/{source}": "\n", f"{source}.d/AGENTS.md": text.encode()})
    repo.commit(SOURCES)
    assert len(rules(repo, "--apply")) >= 1000
    assert repo.harness("check", "--base", "HEAD").code in (0, 1)
