import io
import json
import subprocess

import pytest
import yaml

from harness.report.sections import placeholder
from harness.setup.claude_hooks import if_installed
from harness.setup.init import FEATURES
from tests.rigs import model_server
from tests.rigs.act import program
from tests.rigs.elsewhere import SHARED, calling, reusable
from tests.rigs.fixtures import elsewhere  # noqa: F401
from tests.support import workflow

model = model_server.model
SOURCE = ("--source", f"acme/harness@{'a' * 40}")
CI = ".github/workflows/ci.yml"
GUARD = ".github/workflows/harness.yml"
WEEKLY = ".github/workflows/harness-weekly.yml"
SETTINGS = ".claude/settings.json"
PROJECT = {
    CI: workflow("ruff check .", "mypy . || true", "python scripts/check_layers.py"),
    "pyproject.toml": '[project]\nname = "shop"\nrequires-python = ">=3.12"\n',
    "uv.lock": "",
    "scripts/check_layers.py": "raise SystemExit(1)\n",
    "CONTRIBUTING.md": "# Guide\nMoney is always in cents.\n",
    "README.md": "# Shop\n\nIt sells.\n",
}


@pytest.fixture
def repo(repo):
    repo.git("remote", "add", "origin", "git@github.com:acme/shop.git")
    return repo


def init(repo, *features):
    result = repo.harness("init", "--yes", *SOURCE, *(["--features", *features] * bool(features)))
    assert result.code == 0, result.err
    return result


def answer(repo, monkeypatch, lines, *args):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    return repo.harness("init", *SOURCE, *args)


def read(repo, path):
    return (repo.root / path).read_bytes().decode(errors="surrogateescape")


def snapshot(repo):
    tree = repo.tree()
    return {path: tree.read_bytes(path) for path in tree.files}


def statuses(repo):
    result = repo.harness("audit", "--format", "json")
    return {each["id"]: each["status"] for each in result.json["constraints"]}


def test_one_command_and_one_merge_guard_a_repository(repo):
    base = repo.commit(PROJECT)
    result = init(repo)
    assert statuses(repo) == {
        "check-layers": "enforced",
        "mypy": "unverified",
        "no-secrets": "enforced",
        "ruff-check": "enforced",
    }
    assert repo.harness("pr", "--base", base).code == repo.harness("sync", "--check").code == 0
    text = read(repo, "HARNESS.md")
    assert "- **Stack**: Python `>=3.12`, with `uv` (see `pyproject.toml`)\n- **Workflows" in text
    assert "`AGENTS.md`, `CONTRIBUTING.md`" in text
    assert "### outdated-dependencies-python" in text and "stale-references" not in text
    assert "Not set up" not in text
    for needed in ("required status check", "`/constraints/ @OWNER`", "ANTHROPIC_API_KEY", "APP_"):
        assert needed in result.out
    repo.commit()
    assert "Nothing to add." in repo.harness("init", "--yes").out
    assert repo.git("status", "--porcelain") == ""
    repo.write({CI: PROJECT[CI].replace("ruff check .", "ruff check . || true")})
    assert repo.harness("audit", "--base", "HEAD").code == 1


def test_an_empty_repository_is_clean_too(repo):
    init(repo)
    assert statuses(repo) == {"no-secrets": "enforced"}
    assert repo.harness("check").code == 0
    assert "harness brief" in read(repo, "AGENTS.md")


def test_features_added_one_by_one_lose_their_placeholders(repo):
    repo.commit(PROJECT)
    names = list(FEATURES)
    for done, name in enumerate(names, 1):
        init(repo, name)
        text = read(repo, "HARNESS.md")
        assert [each for each in names if placeholder(each) in text] == names[done:]
        assert ("badges/" in text + read(repo, "README.md")) == (name == "observability")
        assert repo.harness("audit").code == repo.harness("sync", "--check").code == 0
    assert "\n\n\n" not in text
    assert statuses(repo)["no-secrets"] == "enforced"
    assert "Nothing to add." in init(repo).out


def test_a_second_run_adds_a_new_tool_and_keeps_every_edit(repo):
    repo.commit(PROJECT)
    init(repo)
    repo.git("add", "-A")
    repo.git("mv", "constraints/ruff-check.yaml", "constraints/lint.yml")
    repo.git("mv", "constraints/gc/outdated-dependencies-python.yaml", "constraints/gc/ours.yaml")
    repo.git("mv", GUARD, ".github/workflows/guard.yml")
    demoted = "rule: Later.\nenforcement: unverified\ntool: mypy\n"
    steps = ("ruff check .", "mypy .", "pytest", "python scripts/check_layers.py")
    repo.write({"constraints/mypy.yaml": demoted, CI: workflow(*steps), "test_a.py": ""})
    before = snapshot(repo)
    init(repo)
    changed = {path for path, data in snapshot(repo).items() if before.get(path) != data}
    assert changed == {"HARNESS.md", "constraints/pytest.yaml"}


def test_a_plugin_repository_keeps_its_text_its_ids_and_its_workflow(repo):
    entries = (
        "# Ours\r\n\r\n## Context\r\n\r\nCaf\udce9.\r\n\r\n## Constraints\r\n\r\n"
        "### Lint\r\n- **Rule**: Tidy.\r\n- **Enforcement**: deterministic\r\n"
        "- **Tool**: `ruff check .`\r\n\r\n"
        "### No secrets\r\n- **Rule**: None.\r\n- **Enforcement**: unverified\r\n"
    )
    own = {".claude/HARNESS.md": entries.encode(errors="surrogateescape"), "a.py": ""}
    repo.commit({**own, GUARD: workflow("ruff check .")})
    init(repo)
    text = read(repo, ".claude/HARNESS.md")
    assert text.startswith(entries)
    assert "\n" not in text.replace("\r\n", "")
    assert read(repo, GUARD) == workflow("ruff check .")
    assert ".github/workflows/harness-2.yml" in repo.tree()
    assert statuses(repo) == {
        "lint": "enforced",
        "no-secrets": "unverified",
        "no-secrets-2": "enforced",
    }
    assert "Nothing to add." in init(repo).out


def test_paths_allow_for_the_files_that_init_itself_writes(repo):
    skips = {"pull_request": {"paths-ignore": ["**.md"]}}
    repo.commit({CI: workflow("codespell", on=skips), "a.py": ""})
    init(repo)
    assert statuses(repo)["codespell"] == "enforced"
    assert "*.py" in yaml.safe_load(read(repo, "constraints/codespell.yaml"))["paths"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Ours.", "Ours.\n\n@AGENTS.md\n"),
        ("Ours.\r\n", "Ours.\r\n\r\n@AGENTS.md\r\n"),
        ("Say `@AGENTS.md`.\n\n", "Say `@AGENTS.md`.\n\n@AGENTS.md\n"),
        ("```\nopen\n", "@AGENTS.md\n\n```\nopen\n"),
        ("Read @./AGENTS.md.\n", "Read @./AGENTS.md.\n"),
    ],
)
def test_claude_md_imports_agents_md_once(repo, before, after):
    init(repo.write({"CLAUDE.md": before.encode()}), "context")
    assert read(repo, "CLAUDE.md") == after


def test_a_claude_md_that_links_to_agents_md_does_not_import_itself(repo):
    (repo.root / "CLAUDE.md").symlink_to("AGENTS.md")
    init(repo.write({"AGENTS.md": "Ours.\n"}), "context")
    assert read(repo, "AGENTS.md") == "Ours.\n"


def test_hooks_join_those_that_are_there(repo):
    ours = [{"hooks": [{"type": "command", "command": "uv run harness brief"}]}]
    repo.write({"CLAUDE.md": "Ours.\n"})
    repo.write({SETTINGS: json.dumps({"hooks": {"SessionStart": ours, "Stop": ours}})})
    init(repo, "context,constraints")
    hooks = json.loads(read(repo, SETTINGS))["hooks"]
    assert hooks["SessionStart"] == ours
    assert hooks["Stop"] == [
        *ours,
        {"hooks": [{"type": "command", "command": if_installed("harness check --hook")}]},
    ]
    assert "harness reflect" in read(repo, ".claude/commands/reflect.md")


def test_broken_and_ignored_files_are_left_alone_and_named(repo):
    repo.write({SETTINGS: '{\n"a" 1}', ".gitignore": "AGENTS.md\n", "AGENTS.md": "Mine."})
    err = init(repo).err
    assert (read(repo, SETTINGS), read(repo, "AGENTS.md")) == ('{\n"a" 1}', "Mine.")
    assert "git ignores AGENTS.md" in err
    assert f"{SETTINGS}: Expecting ':' delimiter: line 2" in err


@pytest.mark.parametrize(
    ("name", "above", "below"),
    [
        ("README.md", "# Shop\n\n", "Text\n"),
        ("README.md", "# Shop\r\n\r\n[![CI](a)](b)\r\n[![x][y]][z]\r\n", "\r\nText"),
        ("docs/readme.md", "Shop\n====\n\n", ""),
        ("README.md", "<!--\n# old\n-->\n<h1>Shop</h1>\n\n```\n# x\n```\n\n", "## Use\n"),
        ("README.md", "---\n# note\n---\n\n", "Text\n"),
        ("README.rst", "====\nShop\n====\n\n", "Text\n"),
    ],
)
def test_badges_go_near_the_top_of_the_readme(repo, name, above, below):
    init(repo.write({name: (above + below).encode()}), "observability")
    text = read(repo, name)
    assert text.startswith(above + ("[![Constraints" if name.endswith("md") else ".. image::"))
    assert text.endswith(below)
    assert text.count("https://github.com/acme/shop/raw/harness-data/badges/") == 4


def test_tools_are_installed_only_where_they_are_needed(repo):
    files = {"uv.lock": "", "pyproject.toml": "", "web/package.json": "{}", "Gemfile": ""}
    init(repo.write(files), "ci", "gc")
    assert "uv sync" not in read(repo, GUARD)
    assert "  uv sync --frozen\n" in read(repo, WEEKLY)
    rule = "rule: Ok.\nenforcement: deterministic\ncheck: {command: deptry .}\n"
    init(repo.write({GUARD: None, "constraints/deps.yaml": rule}), "ci", "--restore")
    assert "  uv sync --frozen\n" in read(repo, GUARD)
    assert statuses(repo) == {"deps": "enforced"}
    subprocess.run([program("actionlint")], cwd=repo.root, check=True)


def test_it_names_the_formatters_and_the_owners_that_matter(repo):
    owners = "* @acme/leads\n/constraints/\n"
    repo.write({CI: workflow("npx prettier --check ."), "CODEOWNERS": owners})
    out = init(repo).out
    assert "will read the new files: prettier" in out
    assert "add to CODEOWNERS: `/constraints/ @OWNER`." in out


def test_each_offer_can_be_confirmed_rejected_or_refined(repo, monkeypatch):
    repo.write({CI: workflow("ruff check src"), "src/a.py": "", "docs/b.py": ""})
    features, hook_and_secrets = ["n", "y", "n", "n", "n"], ["no", "n"]
    too_wide, fitting = ["r", "Tidy.", "docs/**", ""], ["refine", "Tidy.", "src/**", "F401, F841"]
    lines = [*features, *hook_and_secrets, *too_wide, *fitting, "", "y"]
    result = answer(repo, monkeypatch, lines)
    assert f"{CI}:7  - run: ruff check src" in result.err
    assert "That would be unenforced." in result.err
    assert yaml.safe_load(read(repo, "constraints/ruff-check.yaml")) == {
        "rule": "Tidy.",
        "enforcement": "deterministic",
        "paths": ["src/**"],
        "tool": "ruff-check",
        "rules": ["F401", "F841"],
    }
    assert result.out.count("Created") == 2


@pytest.mark.parametrize(("lines", "code"), [(["y", "r"], 2), (["y", "no"], 0)])
def test_an_unfinished_or_refused_run_writes_nothing(repo, monkeypatch, lines, code):
    result = answer(repo, monkeypatch, lines, "--features", "Garbage Collection")
    assert (result.code, repo.tree().files) == (code, [])
    assert "Nothing was written." in result.out + result.err


@pytest.mark.parametrize(
    ("files", "args", "message"),
    [
        ({}, ["--features", "contxt"], "Did you mean 'context'?"),
        ({}, ["--source", "harness"], "never installs harness by name"),
        ({"constraints/a.yaml": "rule: [\n"}, [], "constraints/a.yaml:"),
        ({"HARNESS.md": "x\n<!-- harness:begin status -->\n"}, [], "HARNESS.md:2:"),
    ],
)
def test_bad_input_stops_it_before_anything_is_written(repo, files, args, message):
    before = snapshot(repo.write(files))
    result = repo.harness("init", "--yes", *args)
    assert (result.code, result.out, snapshot(repo)) == (2, "", before)
    assert message in result.err


def test_with_a_key_the_model_drafts_once_and_its_rules_are_unverified(repo, model):
    repo.commit(PROJECT)
    source = {"file": "CONTRIBUTING.md", "line": 2, "quote": "always in cents"}
    rule = {"id": "cents", "rule": "Money is in cents.", "paths": [], "source": source}
    model.script(model_server.answer(context=["Prices are integers."], constraints=[rule]))
    init(repo)
    assert "\n- Prices are integers.\n" in read(repo, "HARNESS.md")
    assert statuses(repo)["cents"] == "unverified"
    assert "Nothing to add." in init(repo).out
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "guard: strict\n"),
        ("# Ours\n", "# Ours\nguard: strict\n"),
        ("notes: memos # why\n", "notes: memos # why\nguard: strict\n"),
        ("guard: standard\n", "guard: standard\n"),
    ],
)
def test_the_guard_is_made_strict_unless_someone_has_set_it(repo, before, after):
    repo.write({".harness/config.yaml": before} if before else {})
    init(repo, "ci")
    assert (repo.root / ".harness/config.yaml").read_text() == after


def test_it_says_what_it_found_nothing_to_guard_for(repo):
    out = init(repo.write({CI: workflow("acme-suite")}), "constraints").out
    assert "harness found no tests and no linter that can fail a pull request." in out
    assert "No constraint declares 1 other step (acme-suite)" in out


def test_with_fetch_the_checks_of_a_shared_workflow_are_declared(repo, elsewhere):  # noqa: F811
    elsewhere.add("acme/ci", {SHARED: reusable("ruff check .")})
    repo.write({CI: calling(f"acme/ci/{SHARED}@v1"), "app.py": ""})
    out = repo.harness("init", "--yes", "--fetch", "--features", "constraints").out
    assert "Declare ruff-check as deterministic" in out


def test_secrets_that_are_there_already_are_named_and_only_new_ones_fail(repo):
    old, new = (f'token = "ghp_{letters * 4}"\n' for letters in ("aB3dE5gH7", "zY9xW7vU5"))
    repo.commit({**PROJECT, "shop/keys.py": old})

    result = init(repo)
    base = repo.commit()

    assert "1 secret already committed (shop/keys.py:1)" in result.err
    assert "ghp_" not in result.err + read(repo, "constraints/no-secrets.yaml")
    checked = repo.harness("check", "--format", "json")
    assert (checked.code, [each["file"] for each in checked.json["waivers"]]) == (
        0,
        ["shop/keys.py"],
    )
    repo.write({"shop/keys.py": old + new})
    assert [f["line"] for f in repo.harness("check", "--format", "json").json["findings"]] == [2]

    declared = yaml.safe_load(read(repo, "constraints/no-secrets.yaml"))
    for known, code in (([], 0), ([*declared["check"]["known"], "s" + "0" * 12], 1), (["a"], 2)):
        edited = declared | {"check": {"secrets": True, "known": known}}
        repo.write({"shop/keys.py": "", "constraints/no-secrets.yaml": yaml.safe_dump(edited)})
        assert repo.harness("audit", "--base", base).code == code
