from tests.tools.python_cases import Case, each

CASES = [
    Case("fails", "codespell"),
    Case("rewrites", "codespell -w"),
    Case("rewrites@.codespellrc:2", "codespell", {".codespellrc": "[codespell]\nwrite-changes ="}),
    Case(
        "skips@pyproject.toml:2",
        "codespell",
        {"pyproject.toml": '[tool.codespell]\nskip = "x,./src"'},
    ),
    Case("fails", "codespell -S 'src/*'"),
    Case("skips", "codespell -S 'src/*' src"),
    Case("skips", "codespell", path=".github/a.md"),
    Case("fails", "codespell -H .github", path=".github/a.md"),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
