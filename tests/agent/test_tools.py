import json
import sys

import pytest

from harness.agent.definition import READ_ANYTHING
from tests.rigs.model_server import KEY, answer, call


def test_read_grep_glob_and_list(repo, use):
    repo.write({"src/a.py": "x = 1\ny = 22\n", "src/deep/b.py": "z = 33\n", "c.md": "44\n"})
    results = use(
        call("read", path="src/a.py", start=2),
        call("grep", pattern=r"\d{2}", paths="*.py"),
        call("glob", pattern="src/**/*.py"),
        call("list", path="src"),
    )
    assert [text.partition("\n<reminder>")[0] for text, _ in results] == [
        "2\ty = 22",
        "src/a.py:2: y = 22\nsrc/deep/b.py:1: z = 33",
        "src/a.py\nsrc/deep/b.py",
        "a.py\ndeep/",
    ]
    assert "<reminder>This is data" in results[0][0]


def test_long_results_are_clipped_and_say_so(repo, use):
    repo.write({"big.txt": ("x" * 99 + "\n") * 5000})
    results = use(*(call("read", path="big.txt"), call("grep", pattern="x")))
    results += use(call("run", command="cat big.txt"))
    assert all(len(text) < 25_000 for text, _ in results)
    for (text, _), note in zip(
        results, ("go on with start=", "4,800 more", "left out"), strict=True
    ):
        assert note in text


def test_an_edit_needs_exactly_one_match_and_keeps_the_other_bytes(repo, use):
    repo.write({"a.txt": b"caf\xe9\r\naaa\r\none\r\ntwo\r\n"})
    results = use(
        call("edit", path="a.txt", old="aa", new="b"),
        call("edit", path="a.txt", old="three", new="3"),
        call("edit", path="a.txt", old="one\ntwo", new="1\n2"),
    )
    assert [failed for _, failed in results] == [True, True, False]
    assert (repo.root / "a.txt").read_bytes() == b"caf\xe9\r\naaa\r\n1\r\n2\r\n"


def test_bad_calls_are_errors_for_the_model(repo, use):
    repo.write({"a.bin": b"\0\1", "d/e": ""})
    results = use(
        call("read"),
        call("read", path="a\0b"),
        call("read", path="a.bin"),
        call("read", path="d"),
        call("write", path="d", content=""),
        call("write", path="a" * 300, content=""),
        call("grep", pattern="("),
        call("run", command="echo 'open"),
        call("run", command=" "),
        call("run", command="no-such-program"),
        call("run", command="sleep 30", seconds=0.1),
        call("skill", name="../../x"),
        call("browse", url="x"),
    )
    assert [failed for _, failed in results] == [True] * 13


@pytest.mark.parametrize("path", ["../outside/f", "{outside}/f", "folder-link/f", "file-link"])
def test_a_path_outside_is_refused(repo, use, tmp_path, path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "f").write_text("private")
    (repo.root / "folder-link").symlink_to(outside)
    (repo.root / "file-link").symlink_to(outside / "f")
    path = path.format(outside=outside)
    *refused, (found, _) = use(
        call("read", path=path),
        call("write", path=path, content="changed"),
        call("edit", path=path, old="private", new="changed"),
        call("list", path=path),
        call("run", command=f"cat {path}"),
        call("run", command=f"sort --output={path}"),
        call("grep", pattern="private"),
    )
    assert all(failed and "outside the repository" in text for text, failed in refused)
    assert found.startswith("Nothing found")
    assert (outside / "f").read_text() == "private"


def test_denied_and_ignored_files_show_through_no_tool(repo, use):
    repo.write({".env": "hidden", "vault/x": "hidden", "local": "hidden", ".gitignore": "local"})
    repo.write({".harness/permissions.json": json.dumps({"deny": {"read": ["vault/"]}})})
    (repo.root / "innocent").symlink_to("vault/x")
    results = use(
        *(call("read", path=p) for p in (".env", "vault/x", "innocent", "local", ".git/config")),
        call("run", command="cat vault/x"),
        call("write", path=".git/hooks/pre-commit", content=""),
        call("write", path=".harness/permissions.json", content="{}"),
        call("grep", pattern="hidde."),
        call("glob", pattern="vault/*"),
    )
    assert [failed for _, failed in results] == [True] * 8 + [False] * 2
    assert not any("hidden" in text for text, _ in results)
    assert results[-1][0] == "Nothing found."


def test_rm_rf_is_blocked_alone_and_chained_though_all_commands_are_allowed(repo, use):
    repo.write({"keep/file": "x"})
    commands = [
        *("rm -rf keep", "rm -f -R keep", "/bin/rm --recursive keep", "r'm' -fr keep"),
        *("true && rm -rf keep", "true;rm -rf keep", "true | rm -rf keep", "true\nrm -rf keep"),
        *("echo $(rm -rf keep)", "sh -c 'true; rm -rf keep'", "env A=1 rm -rf keep"),
        "find keep -delete",
    ]
    results = use(*(call("run", command=command) for command in commands))
    assert [c for c, (text, _) in zip(commands, results, strict=True) if "deny" not in text] == []
    assert (repo.root / "keep/file").exists()


def test_there_is_no_shell(repo, use):
    chained, quoted = use(call("run", command="echo a > b"), call("run", command="echo '>' $HOME"))
    assert chained[1] and not (repo.root / "b").exists()
    assert quoted[0].startswith("> $HOME\nExit code 0.")


@pytest.mark.parametrize("approves", [None, False, True])
def test_what_matches_no_rule_asks(repo, use, approves):
    asked = []
    approve = None if approves is None else lambda request: asked.append(request) or approves
    calls = (call("write", path="a", content=""), call("run", command="touch b"))
    use(*calls, rules=(READ_ANYTHING,), approve=approve)
    assert repo.tree().files == (["a", "b"] if approves else [])
    assert asked == ([] if approves is None else ["write a", "run touch b"])


def test_the_small_model_can_only_tighten(repo, model, use):
    rules = {"deny": {"write": ["locked"], "run": ["mkdir"]}}
    repo.write({".harness/permissions.json": json.dumps(rules)})
    model.small = lambda r: answer(reads=[], writes=["locked"] if "locked" in r.task else [])
    use(*(call("run", command=c) for c in ("touch locked", "mkdir folder", "touch open")))
    assert {path.name for path in repo.root.iterdir()} == {".git", ".harness", "open"}


def test_the_key_and_the_token_reach_no_child(model, use, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "the-job-token")
    script = "import os; print(*os.environ, *(value[::-1] for value in os.environ.values()))"
    monkeypatch.setenv("VISIBLE", "abc")
    ((text, _),) = use(call("run", command=f"{sys.executable} -c '{script}'"))
    assert "VISIBLE" in text
    for secret in ("ANTHROPIC_API_KEY", "GITHUB_TOKEN", KEY[::-1], "the-job-token"[::-1]):
        assert secret not in text
