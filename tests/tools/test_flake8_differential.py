"""Random flake8 set-ups: where we answer, the real flake8 agrees."""

import contextlib
import posixpath
import shlex

from flake8.main.cli import main

from harness.tools.base import Reaction
from tests.support import Repo
from tests.tools.python_support import Dice, check, first_of_each_seed, seeds

BODY = "import os\n\n\ndef f(a): \n    if a == None:\n        return a+1, missing\n"
RULES = ["F401", "F821", "E711", "E226", "W291", "C901"]
SELECTORS = [*RULES, "E", "F", "W", "C", "E2", "E22", "E7", "F4", "W2"]
FILES = ["a.py", "src/a.py", "src/b.py", "src/gen/a.py", "tests/a.py", ".tox/a.py"]
PATTERNS = [
    "gen",
    "src",
    "tests",
    "tests/",
    "./src/gen",
    "src/*",
    "src/*.py",
    "a.py",
    "*/a.py",
    "tests/*.py",
    "b*.py",
]
HEADERS = ["# flake8: noqa\n", "# flake8: noqa: F401\n", "x = 1  # flake8: noqa\n", "# noqa\n"]


def options(dice, odds):
    def per_file():
        return " ".join(f"{p}:{','.join(dice.some(SELECTORS))}" for p in dice.some(PATTERNS))

    found = {"per-file-ignores": per_file(), "max-complexity": "1"}
    for name in ("select", "extend-select", "ignore", "extend-ignore"):
        found[name] = ",".join(dice.some(SELECTORS, 4))
    for name in ("exclude", "extend-exclude"):
        found[name] = ",".join(dice.some(PATTERNS, 1))
    return [f"{name}={value}" for name, value in found.items() if dice.chance(odds)]


def test_agrees_with_flake8(tmp_path, record_property, capfd):
    asked, wrong = 0, []
    for seed in seeds(25):
        dice = Dice(seed)
        files = {path: dice.chance(0.15) * dice.choice(HEADERS) + BODY for path in FILES}
        names = dice.some([".flake8", "setup.cfg", "tox.ini", "src/.flake8", "ci/lint.cfg"])
        files |= {name: "\n".join(["[flake8]", *options(dice, 0.4)]) for name in names}
        cwd = "src" if dice.chance(0.2) else ""
        args = [f"--{option}" for option in options(dice, 0.12)]
        if dice.chance(0.25):
            config = posixpath.relpath(names[0], cwd or ".")
            args += dice.choice([["--isolated"], ["--config", config], ["--append-config", config]])
        operands = dice.some(["src", "tests", "src/gen", *FILES], 2) * dice.chance(0.5)
        args += [posixpath.relpath(path, cwd or ".") for path in operands]
        repo = Repo(tmp_path / str(seed)).write(files)
        with contextlib.chdir(repo.root / cwd):
            main(["-j1", "--format=%(path)s %(code)s", *args])
        lines = map(str.split, capfd.readouterr().out.splitlines())
        found = {(posixpath.normpath(posixpath.join(cwd, path)), code) for path, code in lines}
        ours = check(repo, shlex.join(["flake8", *args]), cwd=cwd)
        for path in FILES:
            for rule in RULES:
                asked += 1
                answer = ours.on(path, rule)
                assert answer.reaction is not Reaction.UNKNOWN
                if (answer.reaction is Reaction.FAILS) != ((path, rule) in found):
                    wrong.append((seed, cwd, args, path, rule, answer.reaction.value, answer.why))
    record_property("questions", asked)
    assert not wrong, first_of_each_seed(wrong)
