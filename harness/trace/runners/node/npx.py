"""npx, and the other commands that run a package's program."""

import posixpath

from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.trace.context import Context

_VALUED = {"-p", "--package", "-c", "--call", "-w", "--workspace", "--prefix", "--registry"}
_VALUED |= {"--cache", "--node-options", "--loglevel"}
_PROGRAMS = {
    "typescript": "tsc",
    "markdownlint-cli": "markdownlint",
    "npm-run-all2": "npm-run-all",
    "@go-task/cli": "task",
    "@j178/prek": "prek",
}
_SPEC = lazy(r"(@?[^@]+)(?:@(.*))?")


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _VALUED, stop=True)
    if arguments.has("-w", "--workspace", "--workspaces", "--ws"):
        options = (n if value is None else f"{n}={value}" for n, value in arguments.options)
        return context.run(["npm", "exec", *options, "--", *arguments.operands])
    if script := arguments.value("-c", "--call"):
        return context.shell(script, context.place, lines=False)
    return launch(context, arguments.operands, arguments.values("-p", "--package"))


def launch(context: Context, words: list[str], packages: list[str]) -> int:
    """Run `eslint@9 src` as `eslint src`, at version 9."""
    if not words:
        return 0
    if words[0].startswith((".", "/", "node_modules/")):
        return context.run(words)
    program, version = _split(words[0])
    versions = dict(map(_split, packages))
    return context.but(version=version or versions.get(program, "")).run([program, *words[1:]])


def _split(spec: str) -> tuple[str, str]:
    match = _SPEC.fullmatch(spec)
    name, version = (match[1], (match[2] or "").lstrip("^~v")) if match else (spec, "")
    return _PROGRAMS.get(name, posixpath.basename(name)), version if version[:1].isdigit() else ""
