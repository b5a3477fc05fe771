"""Random mypy set-ups: where we answer, the real mypy agrees."""

import json
import re
import shlex
import subprocess
import sys

from harness.tools.base import Reaction
from tests.support import Repo
from tests.tools.python_support import Dice, check, first_of_each_seed, seeds

BODY = """
def untyped(a): ...
wrong: int = ""
bare: list = []
fine = 1  # type: ignore
missing  # type: ignore
"""
RULES = {
    "disallow_untyped_defs": "no-untyped-def",
    "assignment": "assignment",
    "disallow_any_generics": "type-arg",
    "unused-ignore": "unused-ignore",
    "ignore-without-code": "ignore-without-code",
}
SWITCHES = ["disallow_untyped_defs", "allow_any_generics", "warn_unused_ignores"]
CODES = ["assignment", "no-untyped-def", "ignore-without-code", "type-arg", "unused-ignore"]
FILES = [
    "app/__init__.py",
    "app/a.py",
    "app/old/__init__.py",
    "app/old/b.py",
    "app/ns/c.py",
    "tests/t.py",
]
MODULES = [
    "app",
    "app.*",
    "app.a",
    "app.old.*",
    "app.old.b",
    "*.b",
    "app.*.c",
    "tests.*",
    "t",
    "app.ns.*",
]
HEADERS = [
    "# mypy: ignore-errors",
    "# type: ignore",
    "# mypy: allow-untyped-defs, disallow-any-generics",
    '# mypy: disable-error-code="assignment,type-arg"',
    "# mypy: disallow-untyped-defs=True",
    "import app.a",
    "from app.old import b",
    "from app.ns.c import fine as other",
    '"""\nimport app.a\n"""',
]


def section(dice, odds, *extra):
    found = {name: dice.chance(0.6) for name in SWITCHES}
    found |= {f"{verb}_error_code": dice.some(CODES, 2) for verb in ("enable", "disable")}
    found = {name: value for name, value in found.items() if dice.chance(odds)}
    return found | {name: value for name, value in extra if dice.chance(0.25)}


def render(name, main, overrides):
    def lines(values):
        if name == "pyproject.toml":
            return [f"{key} = {json.dumps(value)}" for key, value in values.items()]
        return [f"{k} = {','.join(v) if isinstance(v, list) else v}" for k, v in values.items()]

    toml = name == "pyproject.toml"
    text = ["[tool.mypy]" if toml else "[mypy]", *lines(main)]
    for module, values in overrides.items():
        text += [f'[[tool.mypy.overrides]]\nmodule = "{module}"' if toml else f"[mypy-{module}]"]
        text += lines(values)
    return "\n".join(text)


def random_case(dice):
    files = {path: dice.chance(0.4) * dice.choice(HEADERS) + BODY for path in FILES}
    for name in dice.some(["mypy.ini", "pyproject.toml", "setup.cfg"], 2):
        extra = [("strict", True), ("exclude", dice.choice(["old/", "a\\.py$", "^tests"]))]
        extra += [
            ("explicit_package_bases", True),
            ("follow_imports", dice.choice(["silent", "skip"])),
        ]
        main = section(dice, 0.4, *extra) | {
            "files": dice.some(["app", "tests", "app/old/*.py"], 1)
        }
        extra = [("ignore_errors", dice.chance(0.7)), ("strict", dice.chance(0.3))]
        overrides = {module: section(dice, 0.4, *extra) for module in dice.some(MODULES, 4, 0)}
        files[name] = render(name, main, overrides)
    flags = ["--strict", "--allow-untyped-defs", "--disallow-any-generics", "--exclude=ns"]
    flags += [f"--{verb}-error-code={dice.choice(CODES)}" for verb in ("enable", "disable")]
    targets = dice.choice(
        [".", ".", "", "app", "tests", "-p app", "-m app.a", "app/old tests/t.py"]
    )
    return files, [flag for flag in flags if dice.chance(0.15)] + targets.split()


def test_agrees_with_mypy(tmp_path, record_property):
    asked, wrong = 0, []
    for seed in seeds(5):
        files, args = random_case(Dice(seed))
        repo = Repo(tmp_path / str(seed)).write(files)
        command = [sys.executable, "-m", "mypy", f"--cache-dir={tmp_path}/cache", *args]
        done = subprocess.run(command, cwd=repo.root, capture_output=True, text=True)
        if done.returncode == 2:  # the excludes left no file
            continue
        found = set(re.findall(r"(?m)^(\S+?):\d+: error: .*\[([\w-]+)\]$", done.stdout))
        ours = check(repo, shlex.join(["mypy", *args]))
        for path in FILES:
            for rule, code in RULES.items():
                asked += 1
                answer = ours.on(path, rule)
                assert answer.reaction is not Reaction.UNKNOWN
                if (answer.reaction is Reaction.FAILS) != ((path, code) in found):
                    wrong.append((seed, args, path, rule, answer.reaction.value, answer.why))
    record_property("questions", asked)
    assert asked
    assert not wrong, first_of_each_seed(wrong)
