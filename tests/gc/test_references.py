import pytest

from tests.gc.sweeping import found, sweep
from tests.support import Repo

CODE = "def charge_card():\n    return 1\n\n\ndef refund_card():\n    return 2\n"
TEST = "def test_total():\n    assert 1\n\n\ndef test_tax():\n    assert 2\n"
NOXFILE = "import nox\n\n\n@nox.session\ndef {}(session):\n    session.run('true')\n"
PROJECT = {
    ".gitignore": "reports/\n",
    "shop/__init__.py": "",
    "shop/billing.py": CODE,
    "shop/web/views.py": "VIEWS = []\n",
    "tests/test_cart.py": TEST,
    "scripts/release.sh": "echo release\n",
    "docs/setup.md": "# Setup\n\nHow to begin.\n",
    "Makefile": "verify:\n\ttrue\n",
    "justfile": "deploy:\n    true\n",
    "package.json": '{\n  "scripts": {\n    "bundle": "true"\n  }\n}\n',
    "tox.ini": "[testenv:typing]\ncommands = true\n",
    "noxfile.py": NOXFILE.format("smoke"),
}


def moved(old, new):
    return {old: None, new: PROJECT[old]}


def edited(path, old, new):
    return {path: PROJECT[path].replace(old, new)}


def stale(repo):
    return found(repo, "stale-references")


RENAMES = [
    ("`scripts/release.sh`", moved("scripts/release.sh", "tools/ship.sh"), "`tools/ship.sh`"),
    ("[it](docs/setup.md)", moved("docs/setup.md", "docs/start.md"), "[it](docs/start.md)"),
    ("`shop/web/`", moved("shop/web/views.py", "shop/site/views.py"), "`shop/site/`"),
    ("`shop.billing`", moved("shop/billing.py", "shop/payments.py"), "`shop.payments`"),
    ("`charge_card()`", edited("shop/billing.py", "charge_", "debit_"), "`debit_card()`"),
    (
        "`tests/test_cart.py::test_tax`",
        edited("tests/test_cart.py", "test_tax", "test_vat"),
        "`tests/test_cart.py::test_vat`",
    ),
    ("`make verify`", edited("Makefile", "verify", "assure"), "`make assure`"),
    ("`just deploy`", edited("justfile", "deploy", "launch"), "`just launch`"),
    ("`npm run bundle`", edited("package.json", "bundle", "wrap"), "`npm run wrap`"),
    ("`tox -e typing`", edited("tox.ini", "typing", "types"), "`tox -e types`"),
    ("`nox -s smoke`", edited("noxfile.py", "smoke", "quick"), "`nox -s quick`"),
]


@pytest.mark.parametrize(("old", "change", "new"), RENAMES, ids=[row[0] for row in RENAMES])
def test_a_rename_is_traced_to_its_commit_and_repaired(repo, old, change, new):
    repo.commit({**PROJECT, "AGENTS.md": f"# Notes\n\nStart with {old} first.\n"})
    assert stale(repo) == []
    commit = repo.commit(change)
    [finding] = stale(repo)
    assert finding.startswith("AGENTS.md:3: ")
    assert "renamed to" in finding
    assert commit[:7] in finding
    assert repo.harness("gc", "--fix").code == 0
    assert (repo.root / "AGENTS.md").read_text() == f"# Notes\n\nStart with {new} first.\n"


@pytest.mark.parametrize(
    "page", ["CLAUDE.md", "HARNESS.md", ".github/copilot-instructions.md", "README.md", "docs/a.md"]
)
def test_a_deletion_is_reported_and_has_no_fix(repo, page):
    text = "Run `scripts/release.sh` to publish.\n"
    repo.commit({**PROJECT, page: text})
    repo.commit({"scripts/release.sh": None})
    [finding] = stale(repo)
    assert finding.startswith(f"{page}:1: 'scripts/release.sh' was deleted")
    assert repo.harness("gc", "--fix").code == 1
    assert (repo.root / page).read_text() == text


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("AGENTS.md", "Read `reports/latest.json` after a run."),
        ("AGENTS.md", "The handlers are in `web/views.py`."),
        ("AGENTS.md", "Rebase on `origin/main`, and name branches `fix/short-title`."),
        ("AGENTS.md", "Send `application/json` or `text/html`."),
        ("AGENTS.md", "`scripts/release.sh` was removed."),
        ("AGENTS.md", "Never create `scripts/release.sh`."),
        ("AGENTS.md", "Each has a test in `tests/test_<name>.py`, or `tests/*.py`."),
        ("AGENTS.md", "<!-- `scripts/release.sh` -->"),
        ("AGENTS.md", "Please make sure of it."),
        ("AGENTS.md", "Run `pytest tests/path/to/test.py`."),
        ("AGENTS.md", "The handlers read `shop.state`."),
        ("AGENTS.md", "Plugins live in `shop/plugins/`."),
        ("README.md", "![Cart](/img/cart.png) ![Map](/tiles/1.png)"),
        ("web/public/demo/story.md", "![Cart](/img/cart.png)"),
        ("CHANGELOG.md", "- Speed up `scripts/release.sh`."),
        ("docs/tutorial.md", "Create `shop/hello.py` in your project."),
        ("sep/sep-009.rst", "Run ``scripts/release.sh``."),
        (".github/pull_request_template.md", "Read [this](../blob/main/CONTRIBUTING.md)."),
        ("vendor/lib/README.md", "Run `scripts/release.sh`."),
    ],
)
def test_it_stays_silent(repo, page, text):
    main = 'shop = App()\nshop.state.plugins = ROOT / "shop" / "plugins"\n'
    repo.commit({**PROJECT, "main.py": main, "web/public/img/cart.png": "", page: f"{text}\n"})
    repo.commit({"scripts/release.sh": None})
    assert stale(repo) == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Run `make verify` (backend).", 0),
        ("## Backend\n\n```sh\nmake verify\n```", 0),
        ("## Backend\n\nIt is in Python.\n\n## Checks\n\nRun `make verify`.", 1),
    ],
)
def test_a_task_may_belong_to_a_folder_that_the_text_names(repo, text, count):
    repo.commit({**PROJECT, "AGENTS.md": f"{text}\n"})
    repo.commit({"Makefile": "all:\n\ttrue\n", "backend/Makefile": PROJECT["Makefile"]})
    assert len(stale(repo)) == count


def test_places_with_one_cause_are_one_finding(repo):
    text = "Run `scripts/release.sh`.\n"
    repo.commit({**PROJECT, "AGENTS.md": text * 5, "CONTRIBUTING.md": text})
    repo.commit({"scripts/release.sh": None})
    out = repo.harness("gc").out
    assert out.count("was deleted") == 1
    assert "also at CONTRIBUTING.md:1 [g" in out
    assert "1 finding in 6 places." in out
    assert "… and 2 more" in repo.harness("gc", "--format", "markdown").out
    assert len(stale(repo)) == 6  # programs get each place


def test_a_bare_name_on_a_later_page_may_mean_another_projects_file(repo):
    repo.commit({"tox.ini": "", "README.md": "Edit `tox.ini`.\n"})
    repo.commit({"tox.ini": None, "README.md": ""})
    repo.commit({"CONTRIBUTING.md": "The loader reads `tox.ini`.\n"})
    assert stale(repo) == []


def test_a_link_whose_label_is_its_path_is_reported_once(repo):
    repo.commit({**PROJECT, "AGENTS.md": "Run [`scripts/release.sh`](scripts/release.sh).\n"})
    repo.commit({"scripts/release.sh": None})
    assert len(stale(repo)) == 1


def test_a_site_serves_its_public_folder_from_the_root(repo):
    repo.commit({"docs/src/index.mdx": "[Run](demo/a.html)\n", "docs/demo/a.html": "<p>\n"})
    repo.commit({"docs/demo/a.html": None, "docs/public/demo/a.html": "<p>\n"})
    assert stale(repo) == []


def test_a_path_that_climbs_may_start_from_any_folder(repo):
    page = {".cursor/rules/a.mdc": "Tests import from `../src`.\n"}
    repo.commit({**page, "src/a.ts": "", "packages/web/src/b.ts": "b\n"})
    repo.commit({"src/a.ts": None})
    assert stale(repo) == []


def test_a_wildcard_is_stale_only_when_its_fixed_folder_is_gone(repo):
    repo.commit({**PROJECT, "AGENTS.md": "Lint `scripts/*.sh` too.\n"})
    repo.commit({"scripts/release.sh": None, "scripts/other.py": ""})
    assert stale(repo) == []
    repo.commit({"scripts/other.py": None})
    assert len(stale(repo)) == 1


def test_what_never_existed_is_reported_with_no_history(repo):
    repo.commit({**PROJECT, "AGENTS.md": "Edit `shop/orders.py`, then run `make polish`.\n"})
    assert stale(repo) == [
        "AGENTS.md:1: 'shop/orders.py' does not exist.",
        "AGENTS.md:1: There is no make target 'polish'.",
    ]


def test_a_link_to_a_missing_heading(repo):
    repo.commit({"README.md": "# Shop\n\n## Set up\n\n[a](#set-up) [b](#tear-down)\n"})
    assert stale(repo) == ["README.md:5: README.md has no heading for '#tear-down'."]


def test_a_file_that_is_linked_twice_is_reported_once(repo):
    repo.write({**PROJECT, "AGENTS.md": "Edit `shop/orders.py`.\n"})
    (repo.root / "CLAUDE.md").symlink_to("AGENTS.md")
    (repo.root / "GEMINI.md").symlink_to("AGENTS.md")
    repo.commit()
    assert stale(repo) == ["AGENTS.md:1: 'shop/orders.py' does not exist."]


def test_a_link_may_be_written_for_the_folder_that_links_to_its_page(repo):
    repo.commit({"logo.svg": "<svg/>", "packages/core/README.md": "![Logo](logo.svg)\n"})
    assert len(stale(repo)) == 1
    (repo.root / "README.md").symlink_to("packages/core/README.md")
    repo.commit()
    assert stale(repo) == []


def test_odd_files_stop_nothing(repo, tmp_path):
    (tmp_path / "outside.md").write_text("Edit `shop/secret.py`.\n")
    repo.write(
        {
            **PROJECT,
            "AGENTS.md": "Edit `shop/orders.py` and `libs/engine/core.py`.\n",
            "docs/binary.md": b"\0\1\2 `shop/gone.py`",
            "docs/latin.md": "caf\xe9\n".encode("latin-1"),
            "docs/huge.md": b"word " * 1_000_000,
        }
    )
    (repo.root / "CLAUDE.md").symlink_to(tmp_path / "outside.md")
    (repo.root / "docs/loop.md").symlink_to("loop.md")
    repo.commit()
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'a' * 40},libs/engine")
    repo.git("commit", "-qm", "Add a submodule")
    (repo.root / "libs/engine").mkdir(parents=True)
    assert stale(repo) == ["AGENTS.md:1: 'shop/orders.py' does not exist."]


def test_a_shallow_clone_reports_what_it_can_see(repo, tmp_path):
    repo.commit({**PROJECT, "AGENTS.md": "Edit `shop/billing.py`.\n"})
    repo.commit(moved("shop/billing.py", "shop/payments.py"))
    shallow = Repo(tmp_path / "shallow")
    shallow.git("fetch", "-q", "--depth=1", repo.root.as_uri(), "main")
    shallow.git("checkout", "-q", "FETCH_HEAD")
    assert stale(shallow) == ["AGENTS.md:1: 'shop/billing.py' does not exist."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_fix_keeps_every_other_byte(repo, encoding):
    text = "# Caf\xe9\r\n\r\nRun `scripts/release.sh`, then `make verify`.\r\n"
    repo.commit({**PROJECT, "AGENTS.md": text.encode(encoding)})
    repo.commit(moved("scripts/release.sh", "bin/ship.sh") | edited("Makefile", "verify", "assure"))
    assert len(sweep(repo, "--fix")["fixed"]) == 2
    wanted = text.replace("scripts/release", "bin/ship").replace("verify", "assure")
    assert (repo.root / "AGENTS.md").read_bytes() == wanted.encode(encoding)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("`tests/test_cart.py::test_rounding`", ["tests/test_cart.py has no 'test_rounding'."]),
        ("`shop/gone/*.py`", ["'shop/gone/' does not exist."]),
        ("`shop/web/*.py`", []),
        ("`cd shop && make assure`", ["There is no make target 'assure'."]),
        ("`cd elsewhere && make assure`", []),
    ],
)
def test_a_name_that_was_never_there(repo, text, said):
    repo.commit({**PROJECT, "AGENTS.md": f"Start with {text} first.\n"})
    assert stale(repo) == [f"AGENTS.md:1: {each}" for each in said]


def test_older_history_is_searched_for_a_name(repo, monkeypatch):
    monkeypatch.setattr("harness.gc.rules.references.symbols.RECENT_COMMITS", 0)
    repo.commit({**PROJECT, "AGENTS.md": "Start with `charge_card()`.\n"})
    repo.commit(edited("shop/billing.py", "charge_", "debit_"))
    [finding] = stale(repo)
    assert "'charge_card' was renamed to 'debit_card'" in finding
