"""The ways in which CI can hold N tasks. Each gives the files of a repository.

Every one ends in `ruff check .`, so a trace that gives up on the way does not find it enforced.
"""

import json
from collections.abc import Callable

Files = dict[str, str]
LINT = "ruff check ."
CHECKOUT = "      - uses: actions/checkout@v7\n"


def _each(template: str, size: int) -> str:
    return "".join(template.format(n=n) for n in range(size))


def _job(name: str, steps: str) -> str:
    return f"  {name}:\n    runs-on: ubuntu-latest\n    steps:\n{CHECKOUT}{steps}"


def _repository(jobs: str, size: int, files: Files) -> Files:
    return {
        ".github/workflows/ci.yml": f"on: pull_request\njobs:\n{jobs}",
        "constraints/lint.yaml": "rule: Lint passes.\nenforcement: deterministic\ntool: ruff-check",
        **{f"src/part{n}/code.py": "VALUE = 1\n" for n in range(size)},
        **files,
    }


def _running(command: str, size: int, files: Files) -> Files:
    return _repository(_job("check", f"      - run: {command}\n"), size, files)


def _make(target: str, head: str = "", chain: int = 1) -> Callable[[int], Files]:
    """`all` needs the first target of each chain."""

    def files(size: int) -> Files:
        firsts = " ".join(f"t{n}" for n in range(0, size, chain))
        links = "".join(f"t{n - 1}: t{n}\n" for n in range(size) if n % chain)
        text = f"{head}all: {firsts}\n\t{LINT}\n{_each(target, size)}{links}"
        return _running("make all", size, {"Makefile": text})

    return files


def _scripts(size: int) -> Files:
    scripts = {f"check:{n}": f"ruff check src/part{n}" for n in range(size)}
    scripts["all"] = _each("npm run check:{n} && ", size) + LINT
    return _running("npm run all", size, {"package.json": json.dumps({"scripts": scripts})})


def _just(size: int) -> Files:
    recipes = _each('v{n} := "src/part{n}"\nt{n}:\n    ruff check {{{{v{n}}}}}\n', size)
    text = f"all: {_each('t{n} ', size)}\n    {LINT}\n{recipes}"
    return _running("just all", size, {"justfile": text})


def _tox(size: int) -> Files:
    text = f"[tox]\nenvlist = {_each('e{n},', size)}all\n[testenv:all]\ncommands = {LINT}\n"
    text += _each("[testenv:e{n}]\ncommands = ruff check src/part{n}\n", size)
    return _running("tox", size, {"tox.ini": text})


def _shell(size: int) -> Files:
    lines = _each("ruff check src/part{n}\n", size)
    return _running("bash check.sh", size, {"check.sh": f"set -e\n{lines}{LINT}\n"})


def _steps(size: int) -> Files:
    steps = _each("      - run: ruff check src/part{n}\n", size) + f"      - run: {LINT}\n"
    return _repository(_job("check", steps), size, {})


def _jobs(size: int) -> Files:
    jobs = _each(_job("job{n}", "      - run: ruff check src/part{n}\n"), size)
    return _repository(jobs + _job("all", f"      - run: {LINT}\n"), size, {})


def _constraints(size: int) -> Files:
    text = "rule: Lint passes.\nenforcement: deterministic\ntool: ruff-check\npaths: [src/part{}/]"
    return _running(LINT, size, {f"constraints/c{n}.yaml": text.format(n) for n in range(size)})


SHAPES: dict[str, Callable[[int], Files]] = {
    "make, one target needs all": _make("V{n} = {n}\n.PHONY: t{n}\nt{n}:\n\techo $(V{n})\n"),
    "make, chains of 25": _make("V{n} = {n}\nt{n}:\n\techo $(V{n})\n", chain=25),
    "make, exported": _make("export V{n} = $(TOP)/{n}\nt{n}:\n\techo $$V{n}\n", "TOP = src\n"),
    "make, a program each": _make("V{n} = {n}\nt{n}:\n\tbuild-part $(V{n})\n"),
    "make, a linter each": _make("V{n} = src/part{n}\nt{n}:\n\truff check $(V{n})\n"),
    "make, a linter each, exported": _make(
        "V{n} = src/part{n}\nt{n}:\n\truff check $(V{n})\n", "export\n"
    ),
    "make, calling itself": _make("V{n} = {n}\nt{n}:\n\t$(MAKE) u{n}\nu{n}:\n\techo $(V{n})\n"),
    "package.json scripts": _scripts,
    "just recipes": _just,
    "tox environments": _tox,
    "shell script lines": _shell,
    "workflow steps": _steps,
    "workflow jobs": _jobs,
    "constraints": _constraints,
}
