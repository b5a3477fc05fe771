"""The thresholds that each program applies, and the files that it leaves out."""

import contextlib
import json
import random

import pytest

from harness.errors import Unreadable
from harness.tools import recognise
from harness.tools.base import Call, Undecided
from harness.tools.limits import limits
from tests.tools.calls import check, checks, said
from tests.tools.test_bad_input import TEXTS, MemoryTree, junk


def coverage(repo, command, files):
    found = checks(repo.write({"src/a.js": "", **files}), command)
    found += [part for each in found for part in each.embedded()]
    return next((each for each in found if each.tool == "coverage"), None)


def vitest(table):
    return {"vitest.config.js": f"export default {{ test: {{ coverage: {table} }} }}"}


def jest(table):
    return {"jest.config.js": f"module.exports = {table}"}


TOML = {"pyproject.toml": "[tool.coverage.report]\nfail_under = 90"}
THRESHOLDS = [
    ("coverage run -m pytest", TOML, None),
    ("coverage combine", TOML, None),
    ("coverage xml", TOML, "total 90"),
    ("coverage report --fail-under 80.5", TOML, "total 80.5"),
    ("coverage report --fail-under=0", TOML, "prints"),
    ("coverage report --fail-under=$X", TOML, "unknown"),
    ("coverage report", TOML | {"tox.ini": "[tox]\n[report]\nfail_under = 1"}, "total 90"),
    ("coverage report", TOML | {"setup.cfg": "[coverage:report]\nfail_under = 70"}, "total 70"),
    ("coverage report --rcfile a.ini", {"a.ini": "[report]\nfail_under = 60"}, "total 60"),
    ("coverage report", {"pyproject.toml": "[tool.coverage.report]\nfail-under = 9"}, "prints"),
    ("pytest --cov", TOML, "total 90"),
    ("pytest --cov-fail-under 90", {}, None),
    ("pytest --cov --no-cov", TOML, None),
    ("jest --coverage", jest("{ coverageThresholds: { global: { lines: 9 } } }"), "prints"),
    ("jest --coverage", jest("{ coverageThreshold: { global: { lines: -5 } } }"), "lines -5"),
    (
        "jest --coverage",
        jest("{ coverageThreshold: { './src/': { lines: 9 } } }"),
        "lines of src 9",
    ),
    ("""jest --coverage --coverageThreshold '{"global":{"lines":7}}'""", {}, "lines 7"),
    ("jest --coverage=false", jest("{ collectCoverage: true }"), None),
    ("vitest", vitest("{ enabled: true, thresholds: { branches: 8 } }"), "branches 8"),
    ("vitest --coverage", vitest("{ lines: 80 }"), "prints"),
    ("vitest --coverage", vitest("{ thresholds: { lines: least() } }"), "unknown"),
    ("vitest --coverage", vitest("{ thresholds: { 'lib/**': { lines: 8 } } }"), "prints"),
    ("vitest --coverage --coverage.thresholds.lines=5", {}, "lines 5"),
    ("c8 --check-coverage mocha --lines 1", {}, "lines 90"),
    ("c8 --100 mocha", {}, "lines 100 statements 100 functions 100 branches 100"),
    ("nyc check-coverage --branches 70", {}, "lines 90 branches 70"),
    ("nyc report", {"package.json": '{"nyc": {"checkCoverage": true, "lines": 6}}'}, "lines 6"),
    ("nyc merge a b", {}, None),
]


@pytest.mark.parametrize(("command", "files", "expected"), THRESHOLDS)
def test_thresholds(repo, command, files, expected):
    found = coverage(repo, command, files)
    got = found and said(found.overall())
    if got == "fails":
        got = " ".join(f"{limit.name} {limit.value:g}" for limit in limits(found))
    assert got == expected
    assert not found or not found.incidental


def test_coverage_that_is_only_measured_is_not_listed(repo):
    assert coverage(repo, "pytest --cov", {}).incidental
    assert coverage(
        repo, "vitest --coverage", {"vitest.config.js": "export default f()"}
    ).incidental


@pytest.mark.parametrize(
    ("command", "files", "out", "kept"),
    [
        ("coverage report --omit '*/db/*'", {}, "src/db/x/a.py", "src/a.py"),
        ("coverage report", {".coveragerc": "[run]\nomit =\n  a.py"}, "src/a.py", "src/data.py"),
        ("coverage report --include 'src/*'", {}, "lib/a.py", "src/x/a.py"),
        ("pytest --cov shop.cart", {}, "src/shop/tax.py", "src/shop/cart.py"),
        ("jest --coverage", jest("{ collectCoverageFrom: ['**', '!b/**'] }"), "b/a.js", "a/a.js"),
        ("vitest --coverage", vitest("{ include: ['a'] }"), "b/a.js", "a/a.js"),
        ("nyc -x 'b/*' mocha", {}, "b/a.js", "a/a.js"),
    ],
)
def test_files_left_out(repo, command, files, out, kept):
    found = coverage(repo, command, files)
    assert said(found.unmeasured(out)) == "skips"
    assert found.unmeasured(kept) is None
    assert found.assumptions(())


def test_a_threshold_says_nothing_of_another_language(repo):
    assert said(check(repo.write(TOML), "coverage report").on("a.js", None)) == "skips"


@pytest.mark.parametrize(
    ("command", "file", "keys"),
    [
        ("jest --coverage", "jest.config.json", "coverageThreshold global lines projects rootDir"),
        ("vitest --coverage", "vitest.config.js", "test coverage thresholds lines 100 include"),
        ("c8 report", ".c8rc.json", "check-coverage lines exclude 100"),
    ],
)
def test_junk(tmp_path, command, file, keys):
    rng, (program, *args), answered = random.Random(command), command.split(), 0
    for _ in range(100):
        text = "export default " * file.endswith(".js") + json.dumps(junk(rng, keys.split(), 4))
        call = Call(program, (*args, *rng.choices(TEXTS, k=rng.randrange(2))))
        for found in recognise(call, MemoryTree(tmp_path, {file: text, "a.js": ""})):
            with contextlib.suppress(Unreadable, Undecided):
                found.on("a.test.js", None)
                for part in found.embedded() or [found]:
                    part.incidental, part.overall(), part.unmeasured("a.js")
                    answered += 1
    assert answered
