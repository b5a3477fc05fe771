"""The built-in rules other than stale references."""

import pytest

from tests.gc.sweeping import commit_days_ago, found, rule
from tests.support import workflow

NO_FIXME = "rule: No FIXME.\nenforcement: deterministic\ncheck: {regex: FIXME}\n"
HOOK = "repos:\n- repo: local\n  hooks:\n  - id: x\n    files: ^{}/\n"


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        ("pyproject.toml", '[tool.ruff]\nexclude = ["{}"]\n', 2),
        ("ruff.toml", '[lint.per-file-ignores]\n"{}/*.py" = ["E501"]\n', 2),
        (".flake8", "[flake8]\nper-file-ignores =\n    {}/old.py: E501\n", 3),
        ("mypy.ini", "[mypy]\nexclude = ^(src/|{}/)\n", 2),
        (".pre-commit-config.yaml", HOOK, 5),
        (".github/workflows/ci.yml", "on:\n  push:\n    paths: ['{}/**']\n", 3),
        (".prettierignore", "# Not ours\n{}/\n", 2),
        ("constraints/x.yaml", "rule: X.\nenforcement: unverified\npaths: ['{}/**']\n", 3),
    ],
)
def test_a_setting_dies_with_its_last_file(repo, path, text, line):
    repo.commit({"src/app.py": "", "billing/old.py": "x = 1\n", path: text.format("billing")})
    assert found(repo, "dead-config") == []
    repo.commit({"billing/old.py": None})
    [finding] = found(repo, "dead-config")
    assert finding.startswith(f"{path}:{line}: ")
    assert "billing/old.py was deleted" in finding


def test_a_sample_project_under_the_tests_is_left_alone(repo):
    repo.commit({"tests/sample/.prettierignore": "billing/\n", "tests/sample/billing/a.js": ""})
    repo.commit({"tests/sample/billing/a.js": None})
    assert found(repo, "dead-config") == []


def test_a_precaution_is_not_dead(repo):
    excluded = '[".venv", "build", "*.snap", "migrations", "scratch"]'
    repo.commit({"ruff.toml": f"exclude = {excluded}\n", ".gitignore": "scratch/\n"})
    assert found(repo, "dead-config") == []


def test_a_waiver_that_waives_nothing(repo):
    source = """
        a = 1  # FIXME  harness: allow no-fixme -- tracked
        b = 2  # harness: allow no-fixme -- tracked
        c = 3  # harness: allow no-fixm -- tracked
        d = "# harness: allow no-fixme -- only quoted"
    """
    repo.commit({"constraints/no-fixme.yaml": NO_FIXME, "app.py": source})
    idle, unknown = found(repo, "dead-config")
    assert idle.startswith("app.py:2: This waiver waives nothing")
    assert unknown.startswith("app.py:3: This waiver names 'no-fixm'")


def test_a_waiver_names_its_constraint_however_an_accent_is_typed(repo):
    source = "a = 1  # FIXME  harness: allow Cafe\u0301 -- tracked\n"
    repo.commit({"constraints/caf\u00e9.yaml": NO_FIXME, "app.py": source})
    assert found(repo, "dead-config") == []
    repo.commit({"app.py": source.replace("FIXME", "")})
    [idle] = found(repo, "dead-config")
    assert "This waiver waives nothing" in idle


PLAIN = "x = 1\n" * 50


@pytest.mark.parametrize(
    ("path", "mark", "kind"),
    [
        ("src/pay/a.py", "y = 1  # noqa\n", "noqa"),
        ("src/pay/a.py", "y = 1  # type: ignore\n", "type: ignore"),
        ("src/pay/a.py", "@pytest.mark.skip\n", "skipped test"),
        ("src/pay/a.ts", "// eslint-disable-next-line\n", "eslint-disable"),
    ],
)
def test_suppressions_that_pile_up(repo, path, mark, kind):
    commit_days_ago(repo, 120, {path: PLAIN + mark, "src/web/b.py": PLAIN})
    repo.commit({path: PLAIN + mark * 3})
    assert found(repo, "suppression-growth") == []
    repo.commit({path: PLAIN + mark * 8})
    [finding] = found(repo, "suppression-growth")
    assert "src/pay/ grew from 1 to 8" in finding
    assert f"({kind} +7)" in finding
    fields = {
        "enforcement": "deterministic",
        "builtin": "suppression-growth",
        "paths": ["src/web/"],
    }
    assert found(repo.write(rule("elsewhere", **fields)), "elsewhere") == []


@pytest.mark.parametrize(
    "change",
    [
        {"src/pay/a.py": (PLAIN + "y = 1  # noqa\n" * 6) * 3},
        {"src/pay/a.py": PLAIN, "src/web/b.py": PLAIN + "y = 1  # noqa\n" * 6},
        {"src/web/made.py": "# @generated\n" + "y = 1  # noqa\n" * 30},
    ],
    ids=["with the code", "moved", "generated"],
)
def test_suppressions_that_do_not_pile_up(repo, change):
    old = {"src/pay/a.py": PLAIN + "y = 1  # noqa\n" * 6, "src/web/b.py": PLAIN}
    commit_days_ago(repo, 120, old)
    repo.commit(change)
    assert found(repo, "suppression-growth") == []


def test_an_agent_file_that_is_cut_off(repo):
    half = "word " * 199 + "stop\n"
    repo.commit({"AGENTS.md": half * 20})
    assert found(repo, "agent-file-health") == []
    repo.commit({"web/AGENTS.md": half * 20})
    [finding] = found(repo, "agent-file-health")
    assert finding.startswith("web/AGENTS.md:13: Codex stops reading here")


def test_a_repeated_entry(repo):
    entry = "- Run the tests before you push.\n"
    repo.commit({"AGENTS.md": f"# A\n{entry}- Yes\n- Yes\n# B\n{entry}"})
    assert found(repo, "agent-file-health") == [
        "AGENTS.md:6: This entry repeats the one at line 2."
    ]


def test_an_entry_is_needless_only_while_ci_enforces_its_rule(repo):
    declared = "rule: Do not call print().\nenforcement: deterministic\ntool: ruff-check\n"
    repo.commit(
        {"constraints/p.yaml": declared, "AGENTS.md": "- Never call print().\n", "a.py": ""}
    )
    assert found(repo, "agent-file-health") == []
    repo.commit({".github/workflows/ci.yml": workflow("ruff check .")})
    [finding] = found(repo, "agent-file-health")
    assert finding.startswith("AGENTS.md:1: CI enforces this as the constraint 'p'")


def test_a_claude_file_that_hides_agents_md(repo):
    declared = rule("health", builtin="agent-file-health", auto_fix=True)
    repo.commit({**declared, "AGENTS.md": "Use tabs.\n", "CLAUDE.md": "Be brief.\n"})
    assert "Add the line '@AGENTS.md'" in found(repo, "health")[0]
    assert repo.harness("gc", "--fix").code == 0
    assert (repo.root / "CLAUDE.md").read_text() == "@AGENTS.md\n\nBe brief.\n"
    assert found(repo, "health") == []


def test_a_stale_rendering(repo):
    repo.commit({"constraints/no-fixme.yaml": NO_FIXME}) and repo.harness("sync")
    assert found(repo, "harness-health") == []
    repo.commit({"constraints/no-fixme.yaml": NO_FIXME.replace("No FIXME", "File an issue")})
    assert "Run 'harness sync'" in found(repo, "harness-health")[0]


@pytest.mark.parametrize(("days", "count"), [(80, 0), (100, 1)])
def test_a_rule_long_unverified(repo, days, count):
    commit_days_ago(repo, days, {"constraints/x.yaml": "rule: X.\nenforcement: unverified\n"})
    assert len(found(repo, "harness-health")) == count


@pytest.mark.parametrize(("days", "count"), [(10, 0), (30, 1)])
def test_a_schedule_that_has_stopped(repo, days, count):
    weekly = workflow("harness gc --publish", on={"schedule": [{"cron": "0 5 * * 1"}]})
    commit_days_ago(repo, days, {".github/workflows/weekly.yml": weekly})
    assert found(repo, "harness-health") == [], "without the data branch, it cannot be told"
    repo.git("update-ref", "refs/remotes/origin/harness-data", "HEAD")
    assert len(found(repo, "harness-health")) == count


def test_a_claude_file_that_is_too_long(repo):
    repo.commit({"CLAUDE.md": ("a" * 999 + "\n") * 41})
    assert found(repo, "agent-file-health") == [
        "CLAUDE.md:41: Claude Code warns above 40,000 characters, and it passes that here."
    ]
