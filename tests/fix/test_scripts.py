import random
import shlex

import pytest

from harness.fix.scripts import judging_scripts


@pytest.mark.parametrize(
    ("command", "scripts"),
    [
        ("python test_a.py", ["test_a.py"]),
        ("/srv/checkout/.venv/bin/python -S test_a.py", ["test_a.py"]),
        (".tox/lint/bin/python3.11 test_a.py", ["test_a.py"]),
        ("'/opt/my tests/python' test_a.py", ["test_a.py"]),
        ("python -W error -bb ./tests/../tests/a.py", ["tests/a.py"]),
        ("python 'my tests/a.py'", ["my tests/a.py"]),
        ("python lint.py src/checkout.py", ["lint.py"]),
        ("python -m tests.smoke", ["tests/smoke.py", "tests/smoke/__main__.py"]),
        ("./scripts/check", ["scripts/check"]),
        ("  PYTHONPATH=src/test ./Test.sh 2>&1", ["Test.sh"]),
        ("timeout 1.5m ./test.sh", ["test.sh"]),
        ("uv run --python 3.12 tests/a.py", ["tests/a.py"]),
        ("env A=1 poetry run python tests/a.py", ["tests/a.py"]),
        ("bash -euo pipefail ci/verify.sh", ["ci/verify.sh"]),
        ("sh -ec 'cd tests && ./all.sh'", ["tests/all.sh"]),
        ("(cd web && npm ci) && ./test.sh", ["test.sh", "web/test.sh"]),
        ("cd tests && ./run.sh", ["tests/run.sh"]),
        ("./lint.sh;./test.sh\n. ./check.sh", ["lint.sh", "test.sh", "check.sh"]),
        ("if ./test.sh; then echo ok; fi", ["test.sh"]),
        ("bash \\\n  test.sh", ["test.sh"]),
        ("node --require ./test/setup.js test/a.js", ["test/setup.js", "test/a.js"]),
        # The code under repair, and a runner's input, stay writable.
        ("python cart.py", []),
        ("ruff check src/checkout.py", []),
        ("uv run pytest tests/test_a.py", []),
        ("python -c 'import checks.cart'", []),
        ("/srv/tests/run.sh && ../test.sh", []),
        ("", []),
    ],
)
def test_the_scripts_that_a_command_starts(command, scripts):
    assert judging_scripts(command) == scripts


def test_the_way_to_the_interpreter_never_hides_the_script():
    rng = random.Random(1)
    folders = ["check", "tests", "lint", "verify", "my files", "opt", ".venv", "bin", "a-1.0"]
    for _ in range(300):
        path = [rng.choice(["", ".", ".."]), *rng.choices(folders, k=rng.randrange(4))]
        interpreter = "/".join([*path, rng.choice(["python", "python3.12", "bash", "node"])])
        before = rng.choice(["", "A=1 ", "env ", "timeout 60 ", "uv run ", "true && "])
        command = f"{before}{shlex.quote(interpreter)} {rng.choice(['', '-u '])}tests/a"
        assert judging_scripts(command) == ["tests/a"], command
