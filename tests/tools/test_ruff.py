import pytest

from harness.errors import Unreadable
from harness.tools import recognise
from harness.tools.base import COMPUTED, Call
from tests.tools.python_cases import Case, each
from tests.tools.python_support import check, reaction

T20 = '[lint]\nselect = ["T20"]\n'
CASES = [
    Case("fails", "ruff check", {"ruff.toml": T20}, "T201"),
    Case("fails", "ruff check", {"ruff.toml": T20}, "print"),
    Case("fails", "ruff check", {"ruff.toml": T20}, "t20"),
    Case("fails", "ruff check", {"ruff.toml": 'select = ["T20"]'}, "T201"),
    Case("fails", "ruff check --select TCH", {}, "TC001"),
    Case("fails", "ruff check --select TC", {}, "TCH001"),
    Case("fails", "ruff check --select D", {}, "D"),
    Case("rule-off@ruff.toml:3", "ruff check", {"ruff.toml": T20 + 'ignore = ["T203"]'}, "T20"),
    Case("rule-off@ruff.toml:2", "ruff check", {"ruff.toml": T20}, "F401"),
    Case("rule-off", "ruff check --select E", {}, "ERA001"),
    Case("rule-off", "ruff check --select ALL", {}, "ANN101"),
    Case("rule-off@src/a.py:2", "ruff check", {"src/a.py": "x = 1\n# ruff: noqa\n"}),
    Case("prints", "ruff check -qe ."),
    Case("prints", "ruff check --diff --select T201", {}, "T201"),
    Case("prints", "ruff check --fix-only --select T201", {}, "T201"),
    Case("fails", "ruff check --statistics"),
    Case("fails", "ruff check --diff --select F401", {}, "F401"),
    Case("rewrites@ruff.toml:1", "ruff check", {"ruff.toml": "fix = true"}, "F401"),
    Case("fails", "ruff check --no-fix", {"ruff.toml": "fix = true"}, "F401"),
    Case("fails", "ruff check --fix --exit-non-zero-on-fix", {}, "F401"),
    Case("rewrites", "ruff check --fix --unsafe-fixes --select T201", {}, "T201"),
    Case("rewrites", "ruff check --fix --select I001"),
    Case("rewrites", "ruff check --add-noqa", {}, "F401"),
    Case("unknown", "ruff check --config missing.toml"),
    Case("unknown", f"ruff check --ignore {COMPUTED}", {}, "F401"),
    Case("rewrites", "ruff format"),
    Case("unknown", f"ruff format {COMPUTED} ."),
    Case("fails", "ruff format --diff"),
    Case(
        "skips@ruff.toml:2", "ruff format --check", {"ruff.toml": '[format]\nexclude = ["src/*"]'}
    ),
    Case("rule-off", "ruff format --check", {"src/a.py": "# fmt: off\n"}),
    Case("fails", "ruff format --check", {"src/a.py": "# fmt: off\ny = 1\n# fmt: on\n"}),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)


@pytest.mark.parametrize(
    "files",
    [
        {"uv.lock": '[[package]]\nname = "ruff"\nversion = "0.9.1"\n'},
        {"requirements/dev.txt": "# ruff==0.17.0\npytest-ruff==1.0\nruff==0.12.*\n"},
        {"pyproject.toml": '[dependency-groups]\ndev = ["ruff>=0.9,<0.16"]'},
        {"pyproject.toml": '[tool.poetry.dependencies]\nruff = "^0.14.1"'},
        {"ruff.toml": 'required-version = "~=0.15.1"'},
    ],
)
def test_a_pinned_release_has_its_own_defaults(repo, files):
    assert reaction(repo, "ruff check", rule="B006") == "fails"
    assert "not pinned" in check(repo, "ruff check").assumptions(("B006",))[0]
    repo.write(files)
    assert reaction(repo, "ruff check", rule="B006") == "rule-off"
    assert reaction(repo, "ruff check", rule="E711") == "fails"
    assert check(repo, "ruff check").assumptions(("B006",)) == []
    assert reaction(repo, "ruff check", rule="B006", version="v0.17.2") == "fails"


def test_a_lower_bound_is_no_pin(repo):
    repo.write({"requirements.txt": "ruff>=0.9"})
    assert reaction(repo, "ruff check", rule="B006") == "fails"


def test_a_mistyped_rule_gets_a_hint(repo):
    assert "Did you mean 'T201'?" in check(repo, "ruff check").on("a.py", "T210").why
    assert reaction(repo, "ruff check", rule="T210", version="0.99.0") == "unknown"


def test_a_family_has_members(repo):
    assert check(repo, "ruff check").members("T20") == ["T201", "T203"]


def test_handed_files_pass_excludes_unless_forced(repo):
    repo.write({"ruff.toml": 'exclude = ["src"]'})
    assert reaction(repo, "ruff check", handed=lambda path: None) == "fails"
    assert reaction(repo, "ruff check --force-exclude", handed=lambda path: None) == "skips"


def test_a_computed_folder_has_no_config(repo):
    repo.write({"ruff.toml": "fix-only = true"})
    assert check(repo, "ruff check").overall().reaction.value == "rewrites"
    assert check(repo, "ruff check", cwd=COMPUTED).overall().reaction.value == "fails"
    assert reaction(repo, "ruff check", cwd=COMPUTED) == "unknown"


def test_a_circle_of_configs_is_unreadable(repo):
    repo.write({"ruff.toml": 'extend = "b.toml"', "b.toml": 'extend = "ruff.toml"'})
    with pytest.raises(Unreadable, match="circle"):
        reaction(repo, "ruff check")


@pytest.mark.parametrize("args", ["", "--version", "clean", "rule F401", "check --show-files"])
def test_other_commands_check_nothing(repo, args):
    assert recognise(Call("ruff", tuple(args.split())), repo.tree()) == []
