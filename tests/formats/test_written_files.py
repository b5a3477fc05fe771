"""Whatever people type, each file that harness writes passes the real linters, and reads back."""

import datetime
import json
import random

import pytest
import yaml

from harness.errors import Place
from harness.formats.house_style import in_style, restyled
from harness.formats.json_writer import render_json
from harness.gc.dismissals import DISMISSALS, dismiss, load_dismissals
from harness.propose.lessons.guides import NEW_AGENTS, add_entry
from harness.records.adaptations import Adaptation, read_adaptation
from harness.records.constraint_files import parse_constraint
from harness.records.constraint_writer import edit_constraint, render_constraint
from harness.records.digests import Digest, Item, read_digest
from harness.records.gc_rules import GcRule, render_gc_rule
from harness.records.gc_runs import Reported
from harness.records.reflection_writer import NewReflection, examples_of, paths_of, reflection_file
from harness.records.reflections import parse_reflections
from harness.records.reviews import PENDING_HEADER, PENDING_REVIEW, parse_review, with_entries
from harness.report.digest import digest_file
from harness.text.words import terms
from tests.rigs.linters import node_tool, style_faults

DAY = datetime.date(2026, 3, 1)
_PLAIN = """use the helper here, since it retries (twice) and logs. Don't call "it" 3 times: 1. 2)
a_b - + # #12 > -> = & @alice é 日本語 😀 `x` `**` `<T>` **never** https://example.com/a_b?c=1#d
(https://example.com/x), e.g. 50% --flag status: Date:"""
_MARKUP = """* *so* _so_ __init__ <b>x</b> <T> <!-- --> [a](b) (a)[b] [x] [^1] ![i](u) a@example.com
| ~~x~~ www.example.com ` `` ``` \\ a\\_b &amp; $x$ {{a}} :+1: --- === ' " : **/*.py `a`b`"""
PLAIN, MARKUP = [*_PLAIN.split(), "`a b`"], [*_MARKUP.split(), "\xa0"]
BREAKS = ["\n", "\n\n", "\n\n\n", "\t", "  ", "  \n", "\n- ", "\n1. ", "\n# ", "\n> ", "\n---\n"]
BREAKS += ["\n- **Task**: ", "\n```python\nx=( 1 )\n```\n", "\n```suggestion\n", "\n~~~\n", "\n$ "]
CODE = [
    "x=( 1 )",
    "\tif a {",
    "\t\treturn",
    "  \tb",
    "",
    "$ ls",
    "```",
    "# c",
    "    d",
    "e " * 50 + "f",
]


def text(rng, most=40):
    bits = [PLAIN, PLAIN + MARKUP, PLAIN * 3 + MARKUP + BREAKS, [*PLAIN, "\n\n"]][rng.randrange(4)]
    words = " ".join([*rng.choices(bits, k=rng.randrange(most)), "then"])
    lines = words.replace(" \n\n ", "\n\n").replace("\n ", "\n").strip().split("\n")
    return "\n".join(map(str.rstrip, lines))


def line(rng):
    return " ".join(text(rng).split())


def code(rng):
    return "\n".join([rng.choice(CODE[:3]), *rng.choices(CODE, k=rng.randrange(5)), "end"])


def reflections(rng, count):
    for number in range(count):
        said = {name: text(rng) for name in ("task", "proposal")}
        samples = {
            kind: tuple(code(rng) for _ in range(rng.randrange(3))) for kind in ("bad", "good")
        }
        source = (
            f"#{number}, https://github.com/an-owner/a-repository/pull/1#discussion_r1234567890"
        )
        paths = ("src/__init__.py", "**/*.ts", "a b/" * 9)[: rng.randrange(4)]
        entry = NewReflection(DAY, "bot[bot]", source=source, paths=paths, **said, **samples)
        yield (
            entry,
            *reflection_file(entry._replace(agent=rng.choice(["al", "bot[bot]"])), f"{number}"),
        )


def assert_reads_back(entry, path, written):
    [read] = parse_reflections(path, written)
    assert (read.task, read.proposal) == (entry.task, entry.proposal), written
    assert (examples_of(read, "bad"), examples_of(read, "good")) == (entry.bad, entry.good), written
    assert (paths_of(read), read.fields["source"]) == (entry.paths, entry.source), written


def yaml_files(rng, count):
    base = parse_constraint("constraints/x.yaml", "rule: a\nenforcement: agent\n")
    for number in range(count):
        paths = ("**/*.py", "src/**", "off", "it's", "a/" * 20 + "b", "日本語/" * 5)
        new = base._replace(rule=line(rng), why=text(rng), bad=(code(rng),), good=(line(rng),))
        new = new._replace(paths=tuple(rng.sample(paths, rng.randrange(4))))
        written = render_constraint(new)
        assert parse_constraint(base.place.file, written) == new
        yield f"constraints/{number}.yaml", written
        edited = base._replace(rule="Say " + "a few words " * number + "more.")
        yield f"constraints/e{number}.yaml", edit_constraint(render_constraint(base), base, edited)
        yield (
            f"constraints/gc/{number}.yaml",
            render_gc_rule(GcRule("a", line(rng), prompt=text(rng))),
        )


def other_files(rng, repo, count):
    for number in range(1, count):
        items = [Item("learning", line(rng), Place("notes/__a.md", 3)) for _ in range(4)]
        items.append(Item("todo", "", Place("a.md"), comment=line(rng)))
        digest = Digest(f".harness/digests/{DAY}-{number}.md", items, ["a" * 12] * 9, [], ["b.md"])
        version = Adaptation(
            "gc", number, text(rng), "2026-03-01", line(rng), figures={"satisfaction": 2.5}
        )
        data = {"a": [line(rng) for _ in range(number % 3)], "b": [{"c": ["d" * number] * 5}, {}]}
        files = {digest.path: digest_file(digest), version.path: version.render()}
        files[f"{number}.json"] = render_json(data)
        tree = repo.write({path: each.encode() for path, each in files.items()}).tree()
        assert json.loads(files[f"{number}.json"]) == data
        assert read_adaptation(tree, "gc", number) == version
        earlier = read_digest(tree, digest.path)
        assert [terms(each.text) for each in earlier.items[:4]] == [
            terms(each.quote.replace("&amp;", "&")) for each in items[:4]
        ]
        assert earlier.read == digest.read
        yield from files.items()
    guide = NEW_AGENTS
    for number in range(count):
        yield f"AGENTS-{number}.md", add_entry("# Agents\n", "STYLE", line(rng))
        guide = add_entry(guide, rng.choice(["STYLE", "GOTCHAS", "OTHER"]), line(rng))
    yield "AGENTS.md", guide
    pending, said = None, [line(rng) for _ in range(count)]
    for number, words in enumerate(said):
        pending = with_entries(pending, PENDING_HEADER, [(f"{number:012}", {"text": words})])
        dismiss(repo.root, reported(f"g{number:07}", words), words)
    assert [each.get("text") for each in parse_review("", pending.decode())[0]] == said
    assert list(load_dismissals(repo.tree()).values()) == said
    yield PENDING_REVIEW, pending.decode()
    yield DISMISSALS, repo.tree().read(DISMISSALS)


def reported(key, message):
    return Reported(key=key, id="rule", line=1, file="a.py", message=message)


def generated(repo, seed, count):
    rng, files = random.Random(seed), {}
    for entry, path, written in reflections(rng, count * 3):
        assert_reads_back(entry, path, written)
        files[path] = written
    return files | dict(yaml_files(rng, count)) | dict(other_files(rng, repo, count))


def test_the_linters_accept_each_file(repo, tmp_path):
    files = generated(repo, 1, 15)
    assert style_faults(tmp_path / "linted", files) == []
    for written in (each for path, each in files.items() if path.endswith(".yaml")):
        long = [row for row in written.split("\n") if len(row) > 80 and " " in row.lstrip(" -#")]
        assert not long or written.startswith("# yamllint disable rule:line-length\n")


def test_a_reflection_reads_back_after_prettier_with_other_settings(repo):
    made = list(reflections(random.Random(2), 40))
    repo.write({path: written.encode() for _, path, written in made})
    settings = ("--prose-wrap=always", "--print-width=50", "--tab-width=4", "--end-of-line=crlf")
    assert node_tool("prettier", repo.root, "--write", *settings, "reflections").returncode == 0
    for entry, path, written in made:
        rewritten = (repo.root / path).read_bytes().decode()
        assert rewritten != written
        assert_reads_back(entry, path, rewritten)


def test_an_address_in_an_entry_can_be_copied():
    entry = add_entry("", "STYLE", "**Note:** call f(*args) (see https://example.com/a).")
    assert entry.endswith("- Note: call `f(*args)` (see `https://example.com/a`).\n")


def test_an_ordinary_reflection_needs_no_exemption():
    words = (
        "Use `fetch_json` here, as https://example.com/a_b says, since **only** it retries. " * 2
    )
    _, written = reflection_file(NewReflection(DAY, proposal=words.strip()))
    assert "markdownlint" not in written
    assert "```" not in written


@pytest.mark.parametrize(
    ("name", "config", "quote"),
    [
        ("README.md", "singleQuote: true", '"'),
        (".prettierrc", '{\n\t"singleQuote": true\n}', "'"),
        (".prettierrc", "singleQuote: true", "'"),
        (".prettierrc", "{broken", '"'),
        (".prettierrc.toml", "singleQuote = true", "'"),
        ("package.json", '{"prettier": {"singleQuote": true}}', "'"),
        ("prettier.config.js", "export default { semi: true, singleQuote: true }", "'"),
        ("prettier.config.js", "export default {\n// singleQuote: true\n}", '"'),
        (
            ".oxfmtrc.json",
            '{"singleQuote": true, "overrides": '
            '[{"files": ["**/*.{yml,yaml}"], "options": {"singleQuote": false}}]}',
            '"',
        ),
    ],
)
def test_quotes_follow_the_formatter_of_the_repository(repo, name, config, quote):
    tree = repo.write({name: config}).tree()
    written = restyled(tree, "constraints/a.yaml", 'paths: ["*.py", "it\'s: x", \'\\d\']\n')
    assert written == f"paths: [{quote}*.py{quote}, \"it's: x\", '\\d']\n"
    assert yaml.safe_load(written) == {"paths": ["*.py", "it's: x", "\\d"]}


def test_a_file_in_a_style_of_its_own_keeps_it(repo):
    tree = repo.write({"a.yaml": "a: '*'\n"}).tree()
    assert restyled(tree, "a.yaml", "a: '*'\nb: 1\n") == "a: '*'\nb: 1\n"


@pytest.mark.parametrize(
    ("config", "margin"), [("{}", "\t"), ('{"formatter": {"indentStyle": "space"}}', "  ")]
)
def test_json_is_indented_as_biome_is_set_up(repo, config, margin):
    tree = repo.write({"biome.json": config}).tree()
    assert in_style(tree, "a.json", render_json({"a": [1]})) == f'{{\n{margin}"a": [1]\n}}\n'
