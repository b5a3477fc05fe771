"""Random calls of the real pytest, unittest and node --test, against `leaves_out`."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from harness.tools.frameworks.reader import read
from harness.tools.models.pytest.sketch import sketch
from tests.tools.calls import check
from tests.tools.python_support import Dice, seeds

# Each test leaves a file with its number, so no runner's output has to be read.
PYTHON = """
import unittest
import pytest

def ran(number):
    open(f"ran-{number}", "w").close()

def test_total(): ran(@0)

@pytest.mark.slow
def test_tax_rate(): ran(@1)

@pytest.mark.db
class TestCart:
    def test_total(self): ran(@2)
    @pytest.mark.slow
    def test_empty(self): ran(@3)

class CartChecks:
    def test_misnamed(self): ran(@4)

class Rates(unittest.TestCase):
    def test_tax(self): ran(@5)
    def test_zero(self): ran(@6)
"""
SCRIPT = """
const { describe, it } = require("node:test");
const ran = (number) => require("node:fs").writeFileSync(`ran-${number}`, "");
it("adds tax", () => ran(@0));
it("is empty", () => ran(@1));
describe("cart", () => {
  it("cart adds", () => ran(@2));
});
"""
PYTHON_FILES = ["tests/test_a.py", "tests/b_test.py", "tests/tests.py", "tests/api/test_c.py"]
PYTHON_FILES += ["other/test_d.py"]
SCRIPT_FILES = ["test/a.js", "src/b.test.js", "src/c.spec.js", "src/test-d.js"]
CONDITIONS = [
    '"slow" in item.keywords',
    'item.name == "test_total"',
    'item.get_closest_marker("db") is None',
    'any(word in item.nodeid for word in ("api", "tax"))',
    'item.name.startswith("test_t") and not item.get_closest_marker("slow")',
]
HOOKS = [
    "    items[:] = [item for item in items if {}]",
    "    for item in items:\n        if {}:\n            item.add_marker(pytest.mark.skip)",
]


def numbered(paths, text):
    return {path: re.sub(r"@(\d)", rf"{index}\g<1>", text) for index, path in enumerate(paths, 1)}


def condition(dice, words):
    parts = [dice.choice(["", "not "]) + word for word in dice.some(words, 2)]
    return shlex.quote(dice.choice([" and ", " or "]).join(parts))


def pytest_call(dice):
    options = [
        "-k " + condition(dice, ["tax", "cart", "total", "api", "slow", "Rates"]),
        "-m " + condition(dice, ["slow", "db"]),
        "--deselect tests/test_a.py" + dice.choice(["", "::TestCart", "::test_t"]),
        dice.choice(["--ignore=tests/api", "--ignore-glob='*_test.py'"]),
    ]
    settings = ["testpaths = tests", "python_files = test*.py", "python_classes = *Checks"]
    settings += ["python_functions = test_t", "addopts = " + dice.choice(options)]
    files = {"pytest.ini": "\n".join(["[pytest]", *dice.some(settings, 2, 0)])}
    if dice.chance(0.4):
        hook = dice.choice(HOOKS).format(dice.choice(CONDITIONS))
        files["conftest.py"] = f"import pytest\ndef pytest_collection_modifyitems(items):\n{hook}"
    paths = dice.choice(["", "", "tests", "tests/tests.py other", "tests/test_a.py::TestCart"])
    words = " ".join([*dice.some(options, 2, 0), paths])
    return files | numbered(PYTHON_FILES, PYTHON), f"pytest {words}"


def unittest_call(dice):
    packages = ["tests", *dice.some(["tests/api", "other"], 2, 0)]
    files = {f"{folder}/__init__.py": "" for folder in packages}
    start = ["", "discover tests", "discover -p '*_test.py'", "discover -s tests/api"]
    start += ["tests.test_a", "tests/b_test.py", "other.test_d.Rates.test_tax"]
    words = f"{dice.choice(start)} {dice.choice(['', '', '-k tax', '-k *s.test_z*', '-k api'])}"
    text = re.sub(r".*pytest.*\n", "", PYTHON)
    return files | numbered(PYTHON_FILES, text), f"unittest {words}"


def node_call(dice):
    pattern = dice.choice(["", "", "--test-name-pattern=cart", "--test-name-pattern /^IS/i"])
    paths = dice.choice(["", "", "src/c.spec.js", "test/a.js src/b.test.js"])
    return numbered(SCRIPT_FILES, SCRIPT), f"node-test --test {pattern} {paths}"


CALLS = [(pytest_call, 8), (unittest_call, 8), (node_call, 4)]


@pytest.mark.parametrize(("make", "seed"), [(m, s) for m, count in CALLS for s in seeds(count)])
def test_the_same_tests_run(repo, make, seed):
    files, command = make(Dice(seed))
    run = check(repo.write(files), command)
    expected = set()
    for path in files.keys() & {*PYTHON_FILES, *SCRIPT_FILES}:
        for test in read(run.tree, path).tests:
            reason = run.leaves_out(test)
            assert reason is None or reason.reaction.value == "skips", (command, test, reason)
            expected.update([] if reason else re.findall(r"ran\((\d+)\)", test.body))

    program, *args = shlex.split(command)
    start = ["node"] if program == "node-test" else [sys.executable, "-m", program]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    subprocess.run([*start, *args], cwd=repo.root, env=env, capture_output=True)

    assert {path.name[4:] for path in repo.root.glob("ran-*")} == expected, command


def test_the_sketch_of_a_file_agrees_with_its_syntax_tree(repo):
    text = "import pytest\npytestmark = [\n    pytest.mark.unit,\n]\n" + PYTHON
    text = re.sub(r"@\d", "", text)
    parsed = read(repo.write({"test_a.py": text}).tree(), "test_a.py").tests
    outline = [(test.name, test.groups, test.marks, test.bases) for test in parsed]
    assert [(t.name, t.groups, t.marks, t.bases) for t in sketch(text, "test_a.py")] == outline
    assert len(outline) == 7
