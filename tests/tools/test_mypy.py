from tests.tools.python_cases import Case, each
from tests.tools.python_support import check, reaction

STRICT = "[tool.mypy]\nstrict = true\n"
OVERRIDE = '[[tool.mypy.overrides]]\nmodule = ["a"]\nignore_errors = true'
LOOSENED = "[mypy]\nstrict = True\nwarn_return_any = False"
CASES = [
    Case("fails", "mypy --strict src", {}, "strict"),
    Case("fails", "mypy --strict src", {}, "--disallow-untyped-defs"),
    Case("fails", "mypy --strict src", {}, "no-untyped-def"),
    Case("fails", "mypy src", {}, "no_implicit_optional"),
    Case("fails", "dmypy run -- --strict src", {}, "strict"),
    Case("rule-off@mypy.ini:3", "mypy src", {"mypy.ini": LOOSENED}, "strict"),
    Case(
        "rule-off@mypy.ini:1",
        "mypy src",
        {"mypy.ini": "[mypy]", "pyproject.toml": STRICT},
        "strict",
    ),
    Case(
        "fails",
        "mypy --config-file pyproject.toml src",
        {"mypy.ini": "[mypy]", "pyproject.toml": STRICT},
        "strict",
    ),
    Case("rule-off@pyproject.toml:5", "mypy src", {"pyproject.toml": STRICT + OVERRIDE}),
    Case("rule-off@src/a.py:2", "mypy src", {"src/a.py": "# Licence.\n# type: ignore\n"}),
    Case("fails", "mypy src", {"src/a.py": "import os\n# type: ignore\n"}),
    Case("rule-off@src/a.py:1", "mypy src", {"src/a.py": "# mypy: ignore-errors\n"}),
    Case("skips", "mypy src", {"src/a.pyi": ""}),
    Case("skips@mypy.ini:2", "mypy", {"mypy.ini": "[mypy]\nfiles = lib", "lib/b.py": ""}),
    Case("unknown", "mypy src", {}, "disalow_untyped_defs"),
    Case("unknown", "mypy -p elsewhere"),
    Case("unknown", "mypy @files.txt"),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)


def test_imports_reach_only_what_they_name(repo):
    repo.write(
        {"src/a.py": "from lib import b", "lib/b.py": "", "lib/c.py": "", "tests/t.py": "import a"}
    )
    assert reaction(repo, "mypy src", "lib/b.py") == "fails"
    assert reaction(repo, "mypy src", "lib/c.py") == "skips"
    assert reaction(repo, "mypy src", "tests/t.py") == "skips"
    assert reaction(repo, "mypy src --follow-imports=silent", "lib/b.py") == "skips"
    assert not check(repo, "mypy src").reads("lib/b.py")
