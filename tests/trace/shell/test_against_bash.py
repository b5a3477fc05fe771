"""Random scripts around one failing check: where the trace answers, it agrees with the shell."""

import os
import random
import re
import subprocess
import sys
from functools import partial

import pytest

from harness.errors import Place
from harness.trace.ci import Trace
from harness.trace.routes import Route
from harness.trace.shell.interpreter import run_script

SCRIPTS = int(os.environ.get("SHELL_SCRIPTS", "200"))
CHECK = "flake8 src"
PLAIN = [
    *("true", "true", "echo hi", "echo hi", ":", "false", "mypy src", "x=1", "rc=0"),
    *("set +e", "set -e", "set -o pipefail", "set +o pipefail", '[ -n "$x" ]', "exit 0"),
    *("rc=$?", "exit $rc", 'exit "${rc:-0}"', '[ "${rc:-0}" -eq 0 ]', "((n+=1))", "wait"),
    *('[[ -z "$out" ]]', 'test -z "$out"', "exit ${PIPESTATUS[0]}", "[ ! -s log ]", "exit $?"),
    *("trap 'rc=1' ERR", "trap 'echo bye' EXIT", "trap 'exit 0' EXIT", "shopt -s inherit_errexit"),
    *("[[ $rc -eq 0 ]] || exit 1", "if [[ -n $rc ]]; then exit 1; fi", "a=(1 2)", "rc+=1"),
    *(
        'if [ "$rc" == 1 ]; then exit 1; fi',
        "source ./src/a.py",
        'cat > log <<< "$x"',
        "exit $PIPESTATUS",
    ),
]
# `@` is the part that holds the check, and each `_` is any other statement.
AROUND = [
    *("_; @", "@; _", "@\n_", "_\n@\n_", "@ && _", "_ && @", "@ || _", "_ || @", "@ && _ || _"),
    *("{ @; }", "( @ )", "! { @; }", "{ @; } | cat", "echo | { @; }", "{ @; } > log"),
    *("if @; then _; fi", "if @; then _; else _; fi", "if ! { @; }; then _; fi"),
    *("if _; then @; fi", "if _; then _; elif _; then _; else @; fi"),
    *("for i in 1 2; do @; done", "for i in 1 2; do { @; } && break; done"),
    *("while true; do @; break; done", "echo a | while read -r v; do @; done"),
    *("case a in b) _;; a) @;; esac", "out=$( @ )", 'echo "$( @ )"', "export out=$( @ )"),
    *("{ @; } &\npid=$!\n:\nwait $pid", "{ @; } &\nwait", "{ @; } || rc=$?\nexit ${rc:-0}"),
    *("f#() { @; }\nf#", "f#() {\n@\n_\n}\nf# || exit 1", "f#() { { @; } || return 3; _; }; f#"),
    *("f#() { local out=$( @ ); }; f#", "{ @; } || { echo no; exit 1; }"),
    *("time { @; }", "until { @; }; do break; done", "! if _; then @; fi", "( set -e; @; _ ) || _"),
    *("n=0; { @; } || n=$((n + 1))\n_\n[ $n -eq 0 ]", "{ @; } 2>&1 | grep . || _"),
    *("{ @; } &> log", "function f# { @; }; f#", "case a in a) _;& b) @;; esac"),
    *("{ @; } || rc=1\n_",),
]
CALLS = [CHECK] * 3 + [
    f"{CHECK} | tee log",
    f"{CHECK} 2>&1 | tee log | cat",
    f"{CHECK} > log",
    f"{CHECK} &> log",
    f"{CHECK} &>> log || exit 1",
    f"{CHECK} > log <<< a",
    f"! {CHECK}",
    f"A=1 {CHECK} >/dev/null 2>&1",
    f"bash -c '{CHECK}; true'",
    f"sh -ec '{CHECK}; true'",
    "echo src | xargs flake8",
    f"eval {CHECK}",
    f"time {CHECK}",
]


def script(rng):
    text = rng.choice(CALLS)
    for depth in range(rng.randint(1, 4)):
        frame = rng.choice(AROUND).replace("#", str(depth))
        filled = "".join(rng.choice(PLAIN) if char == "_" else char for char in frame)
        text = filled.replace("@", text)
    # Only outermost: bash 5.2 misreads what follows a here-document inside `$(...)`.
    return rng.choice(["", "", "cat <<END\nx $x\nEND\n"]) + text


def really_run(text, options, folder, violation):
    env = {"PATH": f"{folder / 'bin'}:{os.environ['PATH']}", "VIOLATION": violation}
    command = [*options.split(), "-c", text]
    done = subprocess.run(command, cwd=folder, env=env, input=b"", capture_output=True, timeout=20)
    (folder / "log").write_text("")
    return done.returncode


@pytest.fixture
def folder(repo):
    flake8 = '#!/bin/sh\n[ -z "$VIOLATION" ] || { echo finding; exit 1; }\n'
    # `log` is committed empty: whether a missing file appears in CI is a run-time condition.
    repo.write({"src/a.py": "", "log": "", "bin/flake8": flake8, "bin/mypy": "#!/bin/sh\n"})
    for name in ("flake8", "mypy"):
        (repo.root / "bin" / name).chmod(0o755)
    return repo.root


@pytest.mark.parametrize(
    "shells", [["bash -e", "bash -e", "bash -e -o pipefail", "bash"], ["dash -e", "dash"]]
)
def test_the_trace_agrees_with_the_real_shell(repo, folder, shells):
    trace = Trace(repo.tree(), "main")
    rng = random.Random(2)
    asked, answers, wrong = 0, [], []
    while asked < SCRIPTS:
        text, options = script(rng), rng.choice(shells)
        if "dash" in options and re.search("pipefail|time ", text):
            continue  # these depend on the version of dash, and on what is installed
        # Only a script that passes on clean code is one that anybody keeps.
        if really_run(text, options, folder, ""):
            continue
        asked += 1
        run = partial(run_script, script=text, place=Place("step"), options=options)
        exploration = trace.follow(run, Place("step"))
        calls = [c for c in exploration.commands.values() if c.argv[:1] == ("flake8",)]
        fails = {Route(call, exploration).gate().fails for call in calls}
        if not fails or None in fails:
            continue
        answers.append(True in fails)
        if (True in fails) != bool(really_run(text, options, folder, "1")):
            wrong.append((options, text, fails))

    sys.stdout.write(f"{len(answers)} of {SCRIPTS} answered, {len(wrong)} wrong\n")
    assert sorted(wrong, key=lambda case: len(case[1])) == []
    assert len(answers) >= 0.95 * SCRIPTS
    assert 0.2 < sum(answers) / len(answers) < 0.8
