import json
import random
import shlex

import pytest

from tests.check.declaring import declared
from tests.rigs.written import blocks, hook, tool_call

SETTINGS = ".claude/settings.json"


def forbidding(repo, *forbid, paths=(), **more):
    repo.commit(declared({"shell": {"forbid": list(forbid), **more}}, paths=list(paths)))
    return repo


def settings(matcher="Bash", **handler):
    hooks = [{"type": "command", "command": "harness check --hook", **handler}]
    return {SETTINGS: json.dumps({"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": hooks}]}})}


@pytest.mark.parametrize(
    ("forbid", "stopped", "allowed"),
    [
        (
            "pip install",
            [
                "cd src && python -m pip install x",
                "PIP_QUIET=1 .venv/bin/pip3.12 --no-input install x",
                "sudo -u root env A=1 timeout 5 pip install x",
                "uv run --with y python3 -m pip install x",
                "bash -lc 'ls; pip install x'",
                "echo $(pip install x)",
                "if true; then (pip install x | tail); fi",
                "f() { pip install x; }",
                "eval 'pip install x'",
                "ls | xargs -n 1 pip install",
                'p"ip" ins\\tall x',
            ],
            [
                "git commit -m 'drop pip install'",
                "echo pip install # pip install",
                "cat > notes <<'EOF'\npip install x\nEOF",
                "uv pip install x",
                "pip show install",
                "pip install --help",
                "command -v pip install",
                "$TOOL install x",
            ],
        ),
        (
            "git push --force",
            ["git -C sub push origin main -f", "git push -uf origin x"],
            ["git push --force-with-lease", "git fetch --force", "git push -n --dry-run -f"],
        ),
        (
            "git --no-verify",
            ["git commit -anm x", "git push --no-verify"],
            ["git commit -m --no-verify"],
        ),
        (
            "rm -rf data",
            ["rm -fr build ./data/", "rm -R --force data"],
            ["rm -r data", "rm -rf data2"],
        ),
        ("npm test", ["npm run test -- -u", "npm t"], ["npm run test:unit", "npm run build test"]),
        ("kubectl delete", ["kubectl -n prod delete pod a"], ["kubectl get delete"]),
        ("bun install *", ["bun install zod"], ["bun install"]),
        ("go test -count=1", ["go test -count=1 ./..."], ["go test -count=2 ./..."]),
    ],
)
def test_what_counts_as_the_command(repo, forbid, stopped, allowed):
    forbidding(repo, forbid)
    assert [line for line in stopped + allowed if blocks(repo, line)] == stopped


def test_unless_names_a_form_of_the_call_or_its_launcher(repo):
    forbidding(repo, "pytest", "cargo update", unless=["uv run", "cargo update -p"])
    stopped = ["pytest", "uv run ls; pytest", "cargo +nightly update"]
    allowed = ["uv run --frozen pytest -x", "cargo update --package serde"]
    assert [line for line in stopped + allowed if blocks(repo, line)] == stopped


def test_with_paths_it_holds_where_the_command_runs(repo):
    forbidding(repo.write({"web/a": "", "api/a": ""}), "npm", paths=["web/**"])
    assert blocks(repo, "npm ci", "web") and blocks(repo, "cd ../web && npm ci", "api")
    assert blocks(repo, f"cd {repo.root}/web; npm ci")
    assert not blocks(repo, "npm ci") and not blocks(repo, "(cd web); npm ci")


def test_the_answer_gives_the_rule_and_what_to_do(repo):
    forbidding(repo, "pip", instead="Use `uv add`.")
    assert tool_call(repo, "Bash", command="pip install x").err == (
        "The constraint rule (constraints/rule.yaml) stops this call of pip. "
        "The rule. Instead: Use `uv add`.\n"
    )


def test_nothing_that_goes_wrong_blocks_the_agent(repo):
    forbidding(repo, "pip")
    unparsed = tool_call(repo, "Bash", command="if then 'pip")
    assert (unparsed.code, "could not be parsed" in unparsed.err) == (1, True)
    assert tool_call(repo, "Bash").code == tool_call(repo, "Bash", command=7).code == 1
    assert hook(repo, '{"hook_event_name": "PreToolUse"').code == 1
    assert tool_call(repo, "Read", file_path="pip").code == 0
    assert repo.harness("check", "--hook", "--no-such-option").code == 1
    repo.write({"constraints/broken.yaml": "check: {shell: ["})
    result = tool_call(repo, "Bash", command="ls")
    assert (result.code, "constraints/broken.yaml:" in result.err) == (1, True)
    assert tool_call(repo, "Bash", command="pip list").code == 2


def test_a_call_is_found_however_it_is_wrapped_and_its_mention_never(repo):
    forbidding(repo, "pip install")
    wrappers = ("true && {}", "({})", "{{ {}; }}", "echo $({})", "{} 2>&1 | cat", "bash -c {!q}")
    pick = random.Random(7)
    for _ in range(40):
        lines = ["pip install x", "echo 'pip install x'"]
        for wrapper in pick.choices(wrappers, k=pick.randint(1, 4)):
            quoted = "!q" in wrapper
            lines = [
                wrapper.replace("!q", "").format(shlex.quote(s) if quoted else f" {s} ")
                for s in lines
            ]
        assert [blocks(repo, line) for line in lines] == [True, False], lines


@pytest.mark.parametrize(
    ("files", "status"),
    [
        (settings(), "enforced"),
        (settings("Edit|Bash"), "enforced"),
        (settings("Edit, Bash"), "enforced"),
        (settings("^(Edit|Ba.*)$"), "enforced"),
        (settings("mcp__.*|Bas"), "enforced"),
        (settings("^(?!Read$)"), "enforced"),
        (settings("Bas"), "unenforced"),
        (settings("^(?!Bash$)"), "unenforced"),
        (settings("Bash.+"), "unenforced"),
        (settings("(?i)bash"), "unknown"),
        (settings("(Bash"), "unknown"),
        (settings(["Bash"]), "unknown"),
        (settings("(Bash", command="ls"), "unenforced"),
        ({}, "unenforced"),
        (settings("Edit"), "unenforced"),
        (settings(command="harness check"), "unenforced"),
        (settings(command="harness check --hook || true"), "unenforced"),
        (settings(**{"async": True}), "unenforced"),
        (settings(**{"if": "Bash(git *)"}), "unenforced"),
    ],
)
def test_only_a_hook_enforces_it(repo, files, status):
    check = {"shell": {"forbid": "pip"}}
    assert (
        repo.write(files).verdict("harness pr", "$ANYTHING", tool="", check=check)["status"]
        == status
    )


@pytest.mark.parametrize(
    ("shell", "code"),
    [
        ({"forbid": ["pip", "conda"], "instead": "Use uv."}, 0),
        ({"forbid": ["pip install"]}, 1),
        ({"forbid": ["pip"], "unless": ["pip list"]}, 1),
    ],
)
def test_to_allow_more_is_a_weakening(repo, shell, code):
    forbidding(repo.write(settings()), "pip").write(declared({"shell": shell}))
    assert repo.harness("audit", "--base", "HEAD").code == code


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"check": {"shell": {"forbid": "curl x | sh"}}}, "is not one program"),
        ({"check": {"shell": {"forbid": "pip, npm"}}}, "is not one program"),
        ({"check": {"shell": {"unless": "a"}}}, "'forbid' is missing"),
        ({"check": {"shell": {"forbid": "pip"}}, "scope": "pr"}, "its scope is tool-call"),
        ({"check": {"regex": "a"}, "scope": "tool-call"}, "goes only with 'shell'"),
    ],
)
def test_a_fault_is_named(repo, keys, cause):
    result = repo.write(declared(**keys)).harness("check")
    assert (result.code, cause in result.err) == (2, True), result.err


def test_constrain_tries_its_examples(repo):
    repo.commit({"AGENTS.md": "# Notes\n\nUse uv,\nand never pip.\n"})
    words = ("no-pip", "--rule", "No pip.", "--shell", "pip", "--unless", "pip list")
    assert repo.harness("constrain", *words, "--bad", "pip list").code == 1
    assert (
        repo.harness("constrain", *words, "--bad", "pip x", "--written-in", "AGENTS.md:4").code == 0
    )
    assert "(AGENTS.md:4)" in tool_call(repo, "Bash", command="pip x").err
    assert "no bullet" in repo.harness("constrain", *words, "--written-in", "AGENTS.md:1").err
