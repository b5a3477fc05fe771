"""What happens around a learned rule: odd examples, history, and its life after the merge."""

import pytest
import yaml

from harness.propose.rules.linters import base
from harness.records.ledger import Violation
from tests.propose.making import Proposed, constraint, keep_ledger, pull, reflections
from tests.rigs.linters import apply, fails, reviews, start

SETTINGS = {"app/settings.py": "import os\n\nURL = os.environ['URL']\n"}
READS = "import os\n\nSIZE = os.environ['SIZE']\n"


def review(path, bad, good, said=""):
    return {"proposal": said, "paths": [path], "bad": [bad], "good": [good]}


def environ(name, bad='os.environ["{}"]', folder="app", said="This belongs in settings."):
    upper = name.upper()
    return review(f"{folder}/{name}.py", f"a = {bad.format(upper)}", f"a = settings.{upper}", said)


THREE = [environ("one"), environ("two", said=""), environ("six", said="Not validated at startup.")]


@pytest.fixture
def shop(repo, monkeypatch):
    def shop(written=THREE, files=()):
        fixed = {each["paths"][0]: "from app import settings\n" for each in written}
        start(repo, "python", monkeypatch, fixed | SETTINGS | dict(files) | reviews(written))
        return Proposed(repo)

    return shop


def declared(result):
    [text] = (text for path, text in result.files.items() if path.startswith("constraints/"))
    return yaml.safe_load(text)


def test_the_check_gives_the_sentence_and_the_id_and_the_words_are_evidence(shop):
    result = shop()
    assert result.one["title"] == "Add a constraint: Use `app.settings` in place of `os.environ`"
    assert "constraints/no-os-environ.yaml" in result.files
    assert declared(result)["paths"] == ["app/**", "!app/settings.py"]
    assert "Not validated at startup." in [each["text"] for each in result.one["evidence"]]


def test_an_odd_example_is_set_aside_and_named(shop):
    odd = review("app/odd.py", "a = 30", "a = settings.WAIT", "This belongs in settings.")
    [note] = shop([*THREE, environ("ten"), odd]).one["backtest"]["notes"]
    assert "Set aside" in note and "entry-4.md" in note


def test_an_example_that_does_not_parse_is_named(shop):
    odd = review("app/odd.py", "os.environ ) a (", "a", "This belongs in settings.")
    result = shop([environ("one"), environ("two"), environ("six"), odd])
    assert "entry-3.md does not parse" in result.result.err
    assert "entry-3.md" in result.one["backtest"]["notes"][0]


def test_opposite_advice_is_no_lesson(shop):
    back = [
        review(each["paths"][0], *each["good"], *each["bad"], "Just read os.environ here.")
        for each in (environ("ten"), environ("own"))
    ]
    assert shop([*THREE, *back]).all == []


def test_a_wrapper_lesson_is_not_taken_for_the_stock_rule_that_also_separates_it(shop):
    said = "Use our http wrapper, which sets a timeout on every request."
    calls = [review(f"app/{n}.py", "requests.get(url)", "http.get(url)", said) for n in "abc"]
    found = declared(shop(calls, {"app/http.py": "import requests\n\nget = requests.get\n"}))
    assert "tool" not in found and "requests" in str(found["check"])


@pytest.mark.parametrize("fault", ["missing", "slow"])
def test_without_the_linter_the_other_ways_are_still_tried(shop, monkeypatch, tmp_path, fault):
    slow = tmp_path / "ruff"
    slow.write_text("#!/bin/sh\nsleep 60\n")
    slow.chmod(0o755)
    monkeypatch.setattr(base, "find_program", lambda *_: str(slow) if fault == "slow" else None)
    result = shop(files={".harness/config.yaml": "command_timeout: 1\n"})
    assert "ast" in declared(result)["check"]
    why = "ran out of time" if fault == "slow" else "is not installed"
    assert f"not backtested: ruff {why}" in result.one["backtest"]["notes"][0]


@pytest.mark.parametrize(("uses", "is_proposed"), [(2, True), (3, False)])
def test_a_rule_that_would_fail_ordinary_work_is_held_back(repo, shop, uses, is_proposed):
    shop()
    for number in range(uses):
        repo.commit({f"app/job{number}.py": READS})
    repo.commit({"app/job0.py": f"{READS}B = 1\n"})  # an old violation fails no later change
    result = Proposed(repo)
    if is_proposed:
        assert [result.one["backtest"][key] for key in ("failed", "merged")] == [2, 3]
    else:
        assert result.all == [] and "ordinary work: 3 of the last 4 merged" in result.reasons


def test_paths_that_often_change_alone_get_a_sentence_and_no_check(repo, monkeypatch):
    said = "Every schema change needs a migration."
    asked = [{"proposal": said, "paths": ["models.py", f"sql/{n}.sql"]} for n in range(3)]
    start(repo, "python", monkeypatch, {"models.py": "a = 0\n", "sql/0.sql": "x"} | reviews(asked))
    assert "also_change" in declared(Proposed(repo))["check"]
    for number in range(1, 4):
        repo.commit({"models.py": f"a = {number}\n"})
    assert Proposed(repo).kinds == ["agents-entry"]


@pytest.mark.parametrize(
    "known",
    [
        constraint("own", "Mind the config.", "deterministic", check={"regex": r"os\.environ\["}),
        constraint("own", "Environment variables belong in settings.", "agent"),
    ],
    ids=["by its check", "by its words"],
)
def test_what_a_constraint_says_already_is_not_proposed(shop, known):
    written = [environ(name, said="Environment variables belong in settings.") for name in "abc"]
    assert "constraint" not in shop(written, known).kinds


def test_an_entry_is_not_proposed_where_the_reflections_cite_a_constraint(repo):
    lines = [
        "CI refused the branch. | The spec-first check wants the spec alone in the first commit.",
        "It failed again. | Commit the spec alone, or the spec-first check fails the branch.",
        "I squashed too early. | For the spec-first check, keep the spec alone in its commit.",
    ]
    repo.commit(reflections(lines))
    assert Proposed(repo).kinds == ["agents-entry"]
    rule = "A branch starts with a commit that holds only a spec, with no code beside it."
    repo.commit(constraint("spec-first-ordering", rule))
    assert "spec-first-ordering covers it" in Proposed(repo).reasons


def test_with_nothing_to_propose_it_says_what_came_closest(shop):
    result = shop(THREE[:2])
    assert result.all == []
    assert "came up in 2 separate pieces of work, and needs 3" in result.reasons


def test_remarks_on_single_lines_are_no_rule(shop):
    said = [
        "Remove the retry from the loader",
        "Remove the loader's retry",
        "Drop that loader retry",
    ]
    edits = [("a = 1", "a = 2"), ("b = 'x'", "b = 'y'"), ("c = d", "c = e")]
    written = [review("app/a.py", *edit, text) for edit, text in zip(edits, said, strict=True)]
    assert shop(written).all == []


class TestAfterTheMerge:
    @pytest.fixture
    def merged(self, repo, shop):
        apply(repo, shop().one)

    def report(self, repo):
        out = repo.harness("badges", "--format", "markdown").out
        return out.partition("### Learned rules")[2]

    def test_the_report_counts_what_it_stopped(self, repo, merged):
        stopped = Violation(id="no-os-environ", file="app/a.py", fixed=True)
        merged_anyway = Violation(id="no-os-environ", file="app/b.py")
        keep_ledger(
            repo, pull(1, violations=[stopped]), pull(2, violations=[stopped, merged_anyway])
        )
        assert "| `no-os-environ` | 2 | No |" in self.report(repo)
        assert Proposed(repo).all == []

    @pytest.mark.parametrize(
        ("later", "unseen"),
        [
            (environ("ten", folder="jobs"), {"jobs/new.py": READS}),
            (environ("ten", 'dotenv.get_key("{}")'), {"app/new.py": "b = dotenv.get_key('B')\n"}),
        ],
        ids=["another place", "another form"],
    )
    def test_a_comment_that_is_still_made_widens_it(self, repo, merged, later, unseen):
        repo.commit(reviews([later], month=4) | {later["paths"][0]: "from app import settings\n"})
        assert "Yes, in 1 pull request" in self.report(repo)
        assert not fails(repo, unseen)
        result = Proposed(repo)
        assert (result.one["kind"], result.one["weakens"]) == ("widen", False)
        assert list(result.files) == ["constraints/no-os-environ.yaml"]
        apply(repo, result.one)
        assert fails(repo, unseen) and fails(repo, {"app/new.py": READS})
        assert repo.harness("check").code == 0
        assert Proposed(repo).all == []

    def test_a_comment_that_the_check_makes_too_widens_nothing(self, repo, merged):
        repo.commit(reviews([environ("ten")], month=4))
        assert Proposed(repo).all == []


class TestHistoryAlone:
    OLD, NEW = "import time\n\nA = time.time()\n", "from app import clock\n\nA = clock.now()\n"

    def play(self, repo, monkeypatch, title, left=(), back="app/late.py"):
        names = [f"app/{name}.py" for name in "abc"]
        start(repo, "python", monkeypatch, dict.fromkeys([*names, *left], self.OLD))
        clock = {"app/clock.py": "from time import time as now\n"}
        repo.commit(dict.fromkeys(names, self.NEW) | clock, title)
        repo.commit({back: self.OLD}, "Add a report")
        return Proposed(repo)

    def test_a_call_that_was_swept_out_and_came_back(self, repo, monkeypatch):
        result = self.play(repo, monkeypatch, "Replace time.time() with the clock")
        assert result.one["lesson"] == "Use `app.clock` in place of `time.time`."
        assert [each["text"][10:].partition(":")[0] for each in result.one["evidence"]] == [
            "swept it out",
            "brought it back",
        ]
        apply(repo, result.one)
        assert fails(repo, {"app/new.py": self.OLD})
        assert Proposed(repo).all == []

    @pytest.mark.parametrize(
        "how",
        [
            {"title": "Tidy up"},
            {"title": "Use `clock.now` for the time of orders"},
            {"title": "Replace time.time()", "left": ["app/kept.py"]},
            {"title": "Replace time.time()", "back": "app/cli.py"},
        ],
        ids=["not the point", "not ruled out", "some were left", "back in a program"],
    )
    def test_what_is_no_evidence(self, repo, monkeypatch, how):
        assert self.play(repo, monkeypatch, **how).all == []


@pytest.mark.parametrize(("uses", "kinds"), [(9, ["constraint"]), (10, [])])
def test_a_ban_on_what_the_code_does_everywhere_needs_a_replacement(shop, uses, kinds):
    written = [review(f"app/{n}.py", "a = pool.peek()", f"a = {n}", "Why peek?") for n in "bcd"]
    assert shop(written, {"app/old.py": "pool.peek()\n" * uses}).kinds == kinds


def test_imports_that_share_only_an_alias_have_no_wrapper(repo, monkeypatch):
    said, line = "Use the alias, and no relative import.", 'import {{ a }} from "{}/{}/a";'
    written = [
        review(f"src/ui/{name}.ts", line.format("..", name), line.format("@", name), said)
        for name in ("lib", "util", "api")
    ]
    start(repo, "typescript", monkeypatch, reviews(written))
    apply(repo, Proposed(repo).one)
    assert fails(repo, {"src/ui/new.ts": line.format("..", "db")})
    assert not fails(repo, {"src/ui/new.ts": line.format("@", "db")})


@pytest.mark.parametrize("folder", ["jobs", "app/api_v2", "app"])
def test_an_import_ban_is_widened_to_another_folder(repo, shop, folder):
    said, bad = "Do not import the store, go through the service.", "from store import rows"
    paths = ["app/api/a.py", "app/api/b.py", "app/api/c.py", f"{folder}/d.py"]
    written = [review(path, bad, "from service import rows", said) for path in paths]
    apply(repo, shop(written[:3], {"store.py": "", "service.py": ""}).one)
    repo.commit(reviews(written[3:], month=4) | {paths[3]: ""})
    apply(repo, Proposed(repo).one)
    assert fails(repo, {f"{folder}/new.py": bad}) and fails(repo, {"app/api/new.py": bad})


def test_a_comment_that_names_no_cause_widens_no_pairing(repo, monkeypatch):
    said = "Every schema change needs a migration."
    asked = [{"proposal": said, "paths": ["models.py", f"sql/{n}.sql"]} for n in range(3)]
    start(repo, "python", monkeypatch, {"models.py": "a = 0\n", "sql/0.sql": "x"} | reviews(asked))
    apply(repo, Proposed(repo).one)
    extras = {"reviewer": "alice", "answer": "Changed `sql/7.sql`."}
    repo.commit(reflections([f" | {said}"], month=4, source="#50", extras=extras))
    assert Proposed(repo).all == []
