"""No deterministic rule is proposed untested. These use the real ruff."""

import subprocess

import yaml

from harness.propose.rules.linters import base
from tests.propose.making import (
    NO_TIMEOUT,
    TIMEOUT,
    constraint,
    merge,
    proposed,
    python_shop,
    reflections,
    statuses,
)
from tests.rigs.model_server import answer
from tests.support import workflow

FAILURES = reflections(TIMEOUT, "failure", **NO_TIMEOUT)
OLD_CALL = "requests.get('https://example.invalid')\n"
GUARD = ".github/workflows/harness.yml"
WITH_KEY = {"run": "harness check", "env": {"ANTHROPIC_API_KEY": "${{ secrets.KEY }}"}}
CURATED = answer(members=[1, 2, 3], entry="Every HTTP call sets a timeout.")


def declared(result):
    [text] = (text for path, text in result.files.items() if path.startswith("constraints/"))
    return yaml.safe_load(text)


def ruff_passes(repo):
    return not subprocess.run(["ruff", "check", "-q", "--no-cache"], cwd=repo.root).returncode


def test_the_repository_s_own_linter_has_the_rule(repo):
    result = proposed(repo, python_shop(), FAILURES, {"src/old.py": f"import requests\n{OLD_CALL}"})
    assert declared(result)["rules"] == ["S113"]
    assert "# agreed in March" in result.files["pyproject.toml"]
    assert "# noqa: S113" in result.files["src/old.py"]
    merge(repo, result.one)
    assert set(statuses(repo).values()) == {"enforced"}
    assert ruff_passes(repo)
    assert not ruff_passes(repo.write({"src/new.py": f"import requests\n{OLD_CALL}"}))


def test_above_twenty_old_violations_its_paths_are_narrowed(repo):
    old = {"src/legacy/calls.py": "import requests\n" + OLD_CALL * 21}
    result = proposed(repo, python_shop(), FAILURES, old)
    assert "src/legacy/calls.py" not in result.files
    assert any(path.startswith("!src/legacy") for path in declared(result)["paths"])
    merge(repo, result.one)
    assert set(statuses(repo).values()) == {"enforced"}
    assert ruff_passes(repo)


def test_a_rule_must_catch_every_bad_example(repo):
    bad = [("requests.get(url)",), ("requests.get(url)",), ("our_client.fetch(url)",)]
    files = reflections(TIMEOUT, "failure", bad=bad, good=NO_TIMEOUT["good"])
    assert declared(proposed(repo, python_shop(), files))["enforcement"] == "unverified"


def test_a_rule_must_pass_every_good_example(repo):
    files = reflections(TIMEOUT, "failure", bad=NO_TIMEOUT["bad"], good=("requests.get(local)",))
    assert declared(proposed(repo, python_shop(), files))["enforcement"] == "unverified"


def test_without_the_tool_nothing_is_proposed(repo, monkeypatch):
    monkeypatch.setattr(base, "find_program", lambda *_: None)
    result = proposed(repo, python_shop(), FAILURES)
    assert result.all == []
    assert "not backtested" in result.reasons


def test_one_body_of_evidence_is_one_promotion(repo):
    rule = constraint("timeouts", "Every HTTP call sets a timeout.")
    files = reflections(TIMEOUT, "failure", constraint="timeouts", **NO_TIMEOUT)
    result = proposed(repo, python_shop(), rule, files)
    assert result.kinds == ["promotion"]
    merge(repo, result.one)
    assert statuses(repo)["timeouts"] == "enforced"


def test_a_promotion_that_narrows_the_rule_is_offered_as_a_weakening(repo):
    rule = {"constraints/clock.yaml": "rule: Never call `time.time()`.\nenforcement: unverified\n"}
    edit = {
        "bad": ("at = time.time()",),
        "good": ("at = clock.now()",),
        "paths": ("src/shop/a.py",),
    }
    said = ["Use `clock.now()`, not `time.time()`."] * 3
    files = reflections(said, "failure", constraint="clock", **edit)
    result = proposed(repo, python_shop(), {GUARD: workflow("harness pr").encode()}, rule, files)
    assert result.kinds == ["promotion"]
    assert "needs the label" in repo.harness("propose").out


def unchecked():
    return (
        constraint("timeouts", "Every HTTP call sets a timeout.")
        | reflections(TIMEOUT, "failure", constraint="timeouts")
        | {GUARD: workflow(WITH_KEY).encode()}
    )


def test_with_no_key_nothing_is_promoted_to_agent(repo):
    assert proposed(repo, unchecked()).all == []


def test_with_a_key_it_is(repo, model):
    assert declared(proposed(repo, unchecked()))["enforcement"] == "agent"


def test_a_drafted_check_gets_its_failures_back(repo, model):
    too_wide = answer(kind="regex", pattern=r"http\.get")
    right = answer(kind="ast", pattern="http.get($U)", language="ruby")
    model.script(*[CURATED, too_wide, right] * 2)  # --apply proposes again
    files = {GUARD: workflow(WITH_KEY).encode(), "old.rb": "http.get(address)\n"}
    in_ruby = {"bad": ("http.get(url)",), "good": ("http.get(url, timeout: 5)",)}
    result = proposed(repo, files, reflections(TIMEOUT, "failure", paths=("new.rb",), **in_ruby))
    assert "stops this good example" in model.requests[2].last
    assert declared(result)["check"] == {"ast": "http.get($U)", "language": "ruby"}
    assert "harness: allow" in result.files["old.rb"]
    merge(repo, result.one)
    assert list(statuses(repo).values()) == ["enforced"]
    assert repo.harness("check").code == 0
