"""Random ruff set-ups: where we answer, the real ruff agrees."""

import json
import posixpath
import shlex
import subprocess

from ruff import find_ruff_bin

from harness.tools.base import Reaction
from tests.support import Repo
from tests.tools.python_support import Dice, check, first_of_each_seed, seeds

# One violation of each rule. E225 is in preview; D401 depends on the docstring convention.
BODY = '''import os


def f(a):
    """Returns it."""
    print(f"x")
    b=a == None
    assert b
    return dict()
'''
RULES = ["F401", "F541", "T201", "E711", "E225", "S101", "C408", "D401"]
SELECTORS = [*RULES, "ALL", "F", "F4", "F5", "E", "E7", "E2", "T", "T2", "T20", "S", "C", "C4", "D"]
PREVIEW_SELECTORS = ["print", "unused-import", "restriction", "suspicious", "complexity"]
FOLDERS = ["", "src", "src/app", "src/app/gen", "tests", "dist", "tools"]
FILES = [posixpath.join(folder, name) for folder in FOLDERS for name in ("a.py", "b_pb2.py")]
PATTERNS = [
    "gen",
    "app",
    "src",
    "tests",
    "tests/",
    "./tools",
    "src/app",
    "src/*",
    "src/*.py",
    "src/**/*.py",
    "**/gen/**",
    "tests/**",
    "a.py",
    "*_pb2.py",
    "app/gen",
    "app/*",
    "*/a.py",
    "{tests,tools}/*",
    "src/app/a.py",
    "**/a.py",
    "gen/*.py",
    "*pp*",
    "[ab].py",
]
HEADERS = [
    "# ruff: noqa",
    "# flake8: noqa",
    "#ruff:NOQA: T201, F401",
    "# ruff: noqa: F541 because",
    "# flake8: noqa: S101,E711",
    "# ruff: noqa: T20",
    "x = 1  # ruff: noqa",
    'x = """\n# ruff: noqa\n"""',
    "# ruff: file-ignore[T201, C408]",
    "# ruff: disable[T201]",
    "# ruff: disable[S101]\n# ruff: enable[S101]",
    "# noqa",
]


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    return json.dumps(value)


def settings(dice, selectors):
    def per_file():
        return {"!" * dice.chance(0.1) + p: dice.some(selectors) for p in dice.some(PATTERNS)}

    choices = [
        ("lint.select", 0.55, lambda: dice.some(selectors, 6, 0)),
        ("lint.extend-select", 0.4, lambda: dice.some(selectors)),
        ("lint.ignore", 0.4, lambda: dice.some(selectors)),
        ("lint.extend-ignore", 0.1, lambda: dice.some(selectors)),
        ("lint.per-file-ignores", 0.35, per_file),
        ("lint.extend-per-file-ignores", 0.15, per_file),
        ("lint.exclude", 0.12, lambda: dice.some(PATTERNS, 2)),
        ("lint.explicit-preview-rules", 0.1, lambda: True),
        ("lint.pydocstyle.convention", 0.15, lambda: dice.choice(["google", "numpy"])),
        ("lint.unfixable", 0.15, lambda: dice.some(selectors)),
        ("lint.fixable", 0.1, lambda: dice.some(selectors)),
        ("lint.extend-safe-fixes", 0.1, lambda: dice.some(["C408", "C4"], 1)),
        ("lint.extend-unsafe-fixes", 0.1, lambda: dice.some(["C408", "F", "F541"], 1)),
        ("exclude", 0.15, lambda: dice.some(PATTERNS, 2)),
        ("extend-exclude", 0.2, lambda: dice.some(PATTERNS, 2)),
        ("include", 0.06, lambda: dice.some(["src/**/*.py", "a.py", "tests/*", "*.py"], 2)),
        ("force-exclude", 0.2, lambda: dice.chance(0.8)),
        ("preview", 0.15, lambda: dice.chance(0.8)),
        ("fix", 0.1, lambda: True),
    ]
    return [f"{key} = {toml(make())}" for key, odds, make in choices if dice.chance(odds)]


def random_case(dice):
    preview = dice.chance(0.15)
    selectors = SELECTORS + PREVIEW_SELECTORS * preview
    files = {path: dice.chance(0.15) * (dice.choice(HEADERS) + "\n") + BODY for path in FILES}
    files["conf/base.toml"] = "\n".join(settings(dice, selectors))
    if dice.chance(0.15):
        files[dice.choice([".gitignore", "src/.gitignore"])] = "\n".join(dice.some(PATTERNS[:4]))
    bases = ["conf/base.toml"]
    for folder in ["", *dice.some(["src", "src/app", "tests"], 2, 0)]:
        for name in dice.some(["ruff.toml", ".ruff.toml", "pyproject.toml"], 2, dice.chance(0.9)):
            lines = settings(dice, selectors)
            if dice.chance(0.4):
                lines.append(f'extend = "{posixpath.relpath(dice.choice(bases), folder or ".")}"')
            path = posixpath.join(folder, name)
            files[path] = "[tool.ruff]\n" * (name == "pyproject.toml") + "\n".join(lines)
            bases.append(path)
    cwd = "src" if dice.chance(0.15) else ""
    flags = ["--preview"] * preview
    for flag in ("--select", "--extend-select", "--ignore"):
        flags += [flag, ",".join(dice.some(selectors))] * dice.chance(0.15)
    for flag in ("--exclude", "--extend-exclude"):
        flags += [f"{flag}={dice.choice(PATTERNS[:12])}"] * dice.chance(0.08)
    for flag in ("--per-file-ignores", "--extend-per-file-ignores"):
        flags += [flag, f"{dice.choice(PATTERNS[:12])}:{dice.choice(RULES)}"] * dice.chance(0.08)
    for flag in ("--force-exclude", "--fix", "--ignore-noqa", "--no-respect-gitignore"):
        flags += [flag] * dice.chance(0.12)
    if dice.chance(0.15):
        flags += dice.choice(
            [["--isolated"], ["--config", posixpath.relpath(bases[-1], cwd or ".")]]
        )
    for line in settings(dice, selectors)[:2] * dice.chance(0.15):
        flags += ["--config", line]
    operands = dice.some(FOLDERS[1:] + FILES, 3) if dice.chance(0.45) else []
    return files, cwd, flags + [posixpath.relpath(path, cwd or ".") for path in operands]


def test_agrees_with_ruff(tmp_path, record_property):
    asked, unknown, wrong = 0, 0, []
    for seed in seeds(60):
        files, cwd, args = random_case(Dice(seed))
        repo = Repo(tmp_path / str(seed)).write({k: v.encode() for k, v in files.items()})
        repo.git("add", "-Af")
        ours = check(repo, shlex.join(["ruff", "check", *args]), cwd=cwd)
        answers = {(path, rule): ours.on(path, rule) for path in FILES for rule in RULES}
        command = [find_ruff_bin(), "check", "--no-cache", "--output-format=json", *args]
        # With several threads, ruff's choice of config for overlapping operands is a race.
        env = {"RAYON_NUM_THREADS": "1", "HOME": str(tmp_path)}
        done = subprocess.run(command, cwd=repo.root / cwd, env=env, capture_output=True, text=True)
        assert done.returncode in (0, 1), (seed, done.stderr)
        found = {
            (posixpath.relpath(finding["filename"], repo.root.resolve()), finding["code"])
            for finding in json.loads(done.stdout or "[]")
        }
        for (path, rule), answer in answers.items():
            # Another rule's repair can remove these violations.
            if rule in ("E225", "E711") and (repo.root / path).read_text() != files[path]:
                continue
            asked += 1
            if answer.reaction is Reaction.UNKNOWN:
                unknown += 1
                continue
            if (answer.reaction is Reaction.FAILS) != ((path, rule) in found):
                wrong.append((seed, cwd, args, path, rule, answer.reaction.value, answer.why))
    record_property("questions", asked)
    record_property("unknown", unknown)
    assert not wrong, first_of_each_seed(wrong)
    assert unknown < asked / 50
