"""Statements that look like a rule with a check, and are none; and the history's part."""

import pytest

from tests.rigs.written import SOURCES, rules, stated

WEB = {"web/a.ts": "", "web/ui/b.ts": "", "web/base.ts": "", "docs/a.md": "", "main/a.txt": ""}


@pytest.mark.parametrize(
    "text",
    [
        "- Never use `print()` to report to a customer.",
        "- Never build a query with `str.format`.",
        "- Store money as `Decimal`, never `float_value`.",
        "- Never call `os.fork()` and then wait.",
        "- Never call `os.fork()`, raw sockets, or threads in a handler.",
        "- Never use `print()` in handlers.",
        "- On Windows, never call `os.fork()`.",
        "- Never call `print()`, unless a customer asks.",
        "- Never call `print()`. It is fine inside `main()`.",
        "- Prefer `os.scandir()` over `os.listdir()`.",
        "- `os.listdir()` is deprecated.",
        "- Does not extend `web/base.ts`.",
        "- The first version used `os.scandir()` instead of `os.listdir()`.",
        "- Entry point: `connect_all()` instead of `connect_one()`.",
        "- `Runner` may be unpickled. Read its state with `peek(a)`. Never call `os.fork()`.",
        "- Never commit directly to `main`.",
        "- Never invoke installed programs through `./node_modules/.bin/*`.",
        "- Types under `web/ui/` are a promise. Contributors must not:",
        "- Builders live in `web/a.ts`, not `web/base.ts`.",
        "- `web/ui/` makes the pages. The files there are output; do not edit them.",
        "- Do not change public names in `web/ui/`.",
        "- Do not edit generated files in `src/`.",
        "- Updates to client deps in `web/a.ts` require changes in `web/base.ts`.",
        "- If you add a setting to `web/a.ts`, update `docs/a.md`.",
        "- Never run `git push` unless the user asks.",
        "- Do not add mypy.",
        "- `go test` must always be run with `--author=O'Brien`.",
        '- Never run `git commit -n` or `-m "wip`.',
        "- Always run `make docs` before `make site`.",
        "- To build it, run `ruff check`.",
        "- Never run `npm test`.\n\n```sh\nnpm test -- a.ts\n```",
        "## When you cut a release\n\n- Never run `git rebase`.",
        "## Bad advice that we have seen\n\n- Use `os.listdir()` instead of `os.scandir()`.",
    ],
)
def test_when_in_doubt_it_takes_judgement(repo, text):
    stated(repo, text + "\n", WEB)
    assert {each["status"] for each in rules(repo).values()} == {"judgement"}


def history(repo, broken, clean=0):
    repo.commit(SOURCES)
    for number in range(broken + clean):
        repo.commit({f"src/shop/m{number}.py": "print(1)\n" if number < broken else "a = 1\n"})


def test_old_violations_are_counted_and_tolerated(repo):
    history(repo, 4, 20)
    [check] = stated(repo, "- Never call `print()`.\n")["checks"]
    assert (check["backtest"]["today"], check["backtest"]["failed"]) == (4, 4)
    rules(repo, "--apply")
    repo.commit()
    assert repo.harness("check").code == repo.harness("check", "--base", "HEAD~1").code == 0
    assert (
        repo.write({"src/shop/m0.py": "print(1)\nprint(2)\n"})
        .harness("check", "--base", "HEAD")
        .code
        == 1
    )


@pytest.mark.parametrize("is_written_first", [True, False])
def test_a_check_that_would_fail_ordinary_work_is_held_back(repo, is_written_first):
    repo.commit({"AGENTS.md": "- Never call `print()`.\n" * is_written_first})
    history(repo, *((4, 20) if is_written_first else (6, 6)))
    rule = stated(repo, "- Never call `print()`.\n")
    assert (rule["status"], "would fail ordinary work" in rule["why"]) == ("judgement", True)


def test_a_long_history_can_show_that_an_exception_is_rare(repo):
    history(repo, 1, 50)
    [check] = stated(repo, "- Never call `print()`, unless a customer asks.\n")["checks"]
    assert check["backtest"]["notes"] == ["A case that the rule excepts needs a waiver."]


def test_files_that_are_made_afresh_on_their_own_are_guarded_by_the_hook_alone(repo):
    repo.commit({"gen/a.py": "a = 1\n"})
    repo.commit({"gen/a.py": "a = 2\n"})
    assert (
        "scope: tool-call\n"
        in stated(repo, "- Do not edit `gen/`: it is generated.\n")["checks"][0]["text"]
    )
    assert rules(repo, "--apply") and rules(repo)["AGENTS.md:1"]["status"] == "enforced"
