"""Whatever a command or a settings file holds, a tool answers or raises Unreadable."""

import contextlib
import json
import random

import pytest

from harness.errors import Unreadable
from harness.repo.tree import Tree
from harness.tools import recognise
from harness.tools.base import COMPUTED, Call

# command: (its settings file, the keys that it reads, its flags)
TOOLS = {
    "eslint": ("eslint.config.js", "files ignores rules extends basePath x", "--rule --ext -c"),
    "next lint": (".eslintrc.json", "overrides files rules extends ignorePatterns x", "--dir"),
    "tsc": ("tsconfig.json", "extends compilerOptions paths include exclude references", "-b -p"),
    "golangci-lint run": (".golangci.json", "linters issues exclude-rules path run", "-E -c"),
    "biome ci": ("biome.json", "files includes ignore linter rules overrides x", "--config-path"),
    "oxlint": (".oxlintrc.json", "rules overrides files options ignorePatterns x", "-D -c"),
    "jest": ("jest.config.js", "rootDir roots testMatch testRegex", "-c --rootDir"),
    "vitest": ("vitest.config.js", "test projects include exclude dir", "--project -r"),
    "mocha": (".mocharc.json", "spec ignore extension", "--ignore"),
    "rubocop": (".rubocop.yml", "inherit_from AllCops Exclude Enabled Severity x", "--fail-level"),
    "markdownlint-cli2": (".markdownlint-cli2.jsonc", "globs ignores config x", "--config"),
    "actionlint": (".github/actionlint.yml", "paths ignore x", "-config-file"),
    "zizmor": ("zizmor.yml", "rules ignore x", "--format"),
    "prettier": (".prettierignore", "x", "--ignore-path -l"),
    "shellcheck": (".shellcheckrc", "x", "-e -S"),
    "gitleaks git": (".gitleaks.toml", "x", "-c"),
    "cargo clippy": ("Cargo.toml", "x", "-p --manifest-path --"),
    "go test": ("go.mod", "x", "-C -run -tags"),
    "rspec": (".rspec", "x", "-P"),
}
TEXTS = ["", ".", "..", "/", "x", "**", "(", "[", "{a,", "!", "a/**", "*(", "\\", COMPUTED]


class MemoryTree(Tree):
    def __init__(self, root, files):
        super().__init__(root, list(files))
        self.texts = files

    def link_target(self, path):
        return None

    def _load(self, path, limit):
        return self.texts[path].encode()


def junk(rng, keys, depth):
    kind = rng.random() if depth else 1
    if kind < 0.6:
        return {key: junk(rng, keys, depth - 1) for key in rng.choices(keys, k=3)}
    if kind < 0.8:
        return [junk(rng, keys, depth - 1) for _ in range(rng.randrange(3))]
    return rng.choice([*TEXTS, None, True, False, 2])


@pytest.mark.parametrize("command", TOOLS)
def test_junk(tmp_path, command):
    (file, keys, flags), (program, *words) = TOOLS[command], command.split()
    rng, answered = random.Random(command), 0
    for _ in range(60):
        text = json.dumps(junk(rng, keys.split(), 3))
        files = (
            {file: "export default " * file.endswith(".js") + text} if rng.random() < 0.9 else {}
        )
        args = (*words, *rng.choices([*TEXTS, *flags.split() * 4], k=rng.randrange(4)))
        call = Call(program, args, rng.choice(["", "", "", "a", COMPUTED]))
        for check in recognise(call, MemoryTree(tmp_path, files)):
            with contextlib.suppress(Unreadable):
                check.overall(), check.embedded(), check.assumptions(("x",))
                for path in ("a/b.test.js", "a/b_test.go", ".github/workflows/a.yml"):
                    check.reads(path)
                    answered += bool(check.on(path, "x").reaction)
    assert answered
