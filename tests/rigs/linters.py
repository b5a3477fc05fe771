"""Small projects for the real ruff, ESLint, golangci-lint and clippy; Prettier and markdownlint."""

import os
import re
import subprocess
from pathlib import Path

import yaml

from tests.propose.making import reflections
from tests.rigs.act import PROJECT, program
from tests.support import workflow

BASES = Path(__file__).parents[1] / "lessons/bases"
COMMANDS = {
    "python": "ruff check --no-cache .",
    "typescript": "node node_modules/eslint/bin/eslint.js .",
    "go": "golangci-lint run --allow-parallel-runners",
    "rust": "cargo clippy -q --offline --all-targets -- -D warnings",
}
GUARD = {".github/workflows/harness.yml": workflow("harness pr")}


def exactly(files):
    return {name: text and text.encode() for name, text in files.items()}


def reviews(written, month=3):
    """Each is a mapping of a reflection's fields, from a pull request of its own."""
    lines = [f"{each.get('surprise', '')} | {each.get('proposal', '')}" for each in written]
    fields = {
        name: [tuple(each.get(name, ())) for each in written] for name in ("paths", "bad", "good")
    }
    return reflections(
        lines,
        month=month,
        source=[f"#{month}{number}" for number in range(len(written))],
        extras=[{"reviewer": "alice"} if "paths" in each else {} for each in written],
        signal=[each.get("signal", "failure") for each in written],
        **fields,
    )


def start(repo, language, monkeypatch, files=()):
    """With that language's linter in CI, and harness too."""
    folders = {os.path.dirname(program(COMMANDS[language].split()[0]))}
    if language == "go":
        folders.add(os.path.dirname(program("go")))
        for name, value in {"CGO_ENABLED": "0", "GOTOOLCHAIN": "local", "GOPROXY": "off"}.items():
            monkeypatch.setenv(name, value)
    monkeypatch.setenv("PATH", os.pathsep.join([os.environ["PATH"], *folders]))
    monkeypatch.setenv("HARNESS_DEBUG", "1")
    (repo.root / ".git/info/exclude").write_text("/node_modules\n/target\n/Cargo.lock\n")
    if language == "typescript":
        program(str(PROJECT / ".tools/node_modules/.bin/eslint"))
        (repo.root / "node_modules").symlink_to(PROJECT / ".tools/node_modules")
    base = yaml.safe_load((BASES / f"{language}.yaml").read_bytes())
    repo.write(exactly(base | GUARD)).commit(dict(files))


def linter_fails(repo, language):
    # Its cache would give the paths of another test's files.
    env = {**os.environ, "GOLANGCI_LINT_CACHE": str(repo.root.with_name("cache"))}
    done = subprocess.run(COMMANDS[language].split(), cwd=repo.root, env=env, capture_output=True)
    return done.returncode != 0


def apply(repo, proposal):
    repo.commit(exactly({change["file"]: change["text"] for change in proposal["changes"]}))


def fails(repo, change, language=None):
    """Whether a pull request with this change fails `harness check`, or that language's linter."""
    repo.commit(exactly(change))
    failed = repo.harness("check", "--base", "HEAD~1").code == 1
    failed = failed or bool(language and linter_fails(repo, language))
    repo.git("reset", "-q", "--hard", "HEAD~1")
    return failed


def node_tool(name, folder, *args):
    script = program(str(PROJECT / ".tools/node_modules/.bin" / name))
    command = [program("node"), script, *args]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def style_faults(folder, files, *prettier_options):
    """What Prettier, markdownlint and the whitespace hooks of pre-commit say about these texts."""
    faults = []
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
        if re.search(r"[^\S\n]\n|(?:\n\n|[^\n])\Z", text, re.ASCII):
            faults.append(f"{name}: a line or the file ends badly")
    options = ("--no-config", "--no-editorconfig", "--ignore-unknown", *prettier_options)
    runs = [("prettier", "--list-different", *options, *files)]
    if markdown := [f":{name}" for name in files if name.endswith(".md")]:
        runs.append(("markdownlint-cli2", *markdown))
    for name, *args in runs:
        if (done := node_tool(name, folder, *args)).returncode:
            faults += [f"{name}: {line}" for line in (done.stdout + done.stderr).splitlines()]
    return faults
