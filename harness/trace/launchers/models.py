"""What the keys of a spec cannot say about a launcher. `valued` is its spec's `takes_value`."""

import re
from collections.abc import Callable
from itertools import takewhile

from harness.formats.documents import as_strings, read_toml
from harness.repo.tree import ancestors, join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.replay import known

_PIN = lazy(r"([\w.-]+)(?:\[[^\]]*\])?(?:(?:@|==)v?(\d[\w.]*)|[@<>=~!].*)?")


def _pinned(context: Context, words: list[str], *packages: str) -> int | None:
    """`ruff@0.9.1` and `--from ruff==0.9.1` name a program and its version."""
    if not words:
        return None
    head = re.sub(r"(@|==).*", "", words[0]) if not known(words[0]) else words[0]
    pins = [pin for spec in (head, *packages) if (pin := _PIN.fullmatch(spec))]
    name = pins[0][1] if pins and pins[0][0] == head else head
    version = next((pin[2] for pin in pins if pin[1] == name and pin[2]), context.version)
    return context.but(version=version).run([name, *words[1:]])


def _uv(context: Context, argv: list[str], valued: set[str]) -> int | None:
    top = Arguments(["tool", "run", *argv[1:]] if argv[0] == "uvx" else argv[1:], valued, stop=True)
    words = top.operands[1:] if top.operands[:1] == ["tool"] else top.operands
    if words[:1] == ["format"]:
        return context.run(["ruff", *(word for word in words if word != "--")])
    if words[:1] != ["run"]:
        return None
    run = Arguments(words[1:], valued, stop=True)
    if folder := run.value("--directory") or top.value("--directory"):
        context = context.cd(folder)
    words = run.operands
    # Options that are computed at run time stand before the command.
    while len(words) > 1 and not known(words[0][0:1]) and not known(words[0][-1:]):
        words = Arguments(words[1:], valued, stop=True).operands
    if run.has("-m", "--module"):
        return context.run(["python", "-m", *words])
    if words and (run.has("-s", "--script") or words[0].endswith(".py")):
        return context.run(["python", *words])
    return _pinned(context, words, *run.values("--from", "--with", "-w"))


def _pipx(context: Context, argv: list[str], valued: set[str]) -> int | None:
    if argv[1:2] != ["run"]:
        return None
    run = Arguments(argv[2:], valued, stop=True)
    if run.operands and run.operands[0].endswith(".py"):
        return context.run(["python", *run.operands])
    return _pinned(context, run.operands, *run.values("--spec"))


def _coverage(context: Context, argv: list[str], valued: set[str]) -> int | None:
    if argv[1:2] != ["run"]:
        return None
    # A computed word before -m is an option, or nothing.
    last = argv.index("-m") if "-m" in argv else 0
    words = [word for index, word in enumerate(argv) if index > last or word != COMPUTED]
    run = Arguments(words[2:], valued, stop=True)
    module = ["-m"] if run.has("-m", "--module", "-pm", "-am") else []
    return context.run(["python", *module, *run.operands]) if run.operands else None


def _go(context: Context, argv: list[str], valued: set[str]) -> int | None:
    """`go run example.org/cmd/tool@v1` and `go tool name` start a tool."""
    if argv[1:] == ["list", "./..."] and context.stdout and known(context.cwd):
        from harness.tools.models.go_packages import import_paths

        if paths := import_paths(context.tree, context.cwd):
            return context.emit("".join(f"{path}\n" for path in paths))
    if argv[1:2] not in (["run"], ["tool"]):
        return None
    words = Arguments(argv[2:], {"-modfile", "-tags", "-mod"}, stop=True).operands
    if not words or words[0].startswith(".") or words[0].endswith(".go"):
        return None
    package, _, version = words[0].partition("@")
    name = re.sub(r"/v\d+$", "", package).rpartition("/")[2]
    return context.but(version=version if version != "latest" else "").run([name, *words[1:]])


def _docker(context: Context, argv: list[str], valued: set[str]) -> int | None:
    from harness.trace.launchers.containers import launch

    return launch(context, argv, valued)


def _php(context: Context, argv: list[str], valued: set[str]) -> int | None:
    """`php vendor/bin/phpunit` and `php artisan test` start a tool. `php -l` is one."""
    call = Arguments(argv[1:], {"-d", "-c", "-r"}, stop=True)
    if call.has("-l", "-r") or not call.operands or not context.knows(call.operands[0]):
        return None
    return context.run([call.operands[0].rpartition("/")[2], *call.operands[1:]])


def _package_program(context: Context, argv: list[str], valued: set[str]) -> int | None:
    """`dart pub global run NAME`, `swift run NAME` and `mint run OWNER/NAME@VERSION`."""
    words = [word for word in argv[1:4] if word not in ("pub", "global")] + argv[4:]
    if words[:1] != ["run"]:
        return None
    package, *args = Arguments(words[1:], {"-c", "--package-path"}, stop=True).operands or [""]
    name = re.split("[/:]", package.partition("@")[0])[-1].lower()
    is_tool = name != "test" and (specs(context.tree).is_program(name) or name == "melos")
    return context.run([name, *args]) if is_tool else None


def _mix(context: Context, argv: list[str], valued: set[str]) -> int | None:
    from harness.trace.launchers.mix import launch

    return launch(context, argv)


def _cargo(context: Context, argv: list[str], valued: set[str]) -> int | None:
    """An alias from .cargo/config.toml. Cargo's own commands win over one."""
    words = [word for word in argv[1:] if not word.startswith("+")]
    if words[:1] == ["run"] and "xtask" in " ".join(takewhile("--".__ne__, words)):
        from harness.trace.runners.xtask import run

        return run(context, words[1:])
    if not words or words[0] in ("test", "build", "check", "run", "doc", "clippy", "fmt"):
        return None
    for folder in ancestors(context.cwd):
        config = read_toml(context.tree, join(folder, ".cargo/config.toml") or "")
        if config and (alias := config.get("alias", words[0])):
            inner = context.via(config.place("alias", words[0])).enter(("cargo", words[0]))
            given = alias.split() if isinstance(alias, str) else as_strings(alias)
            return inner.run(["cargo", *given, *words[1:]]) if inner else None
    return None


def _nix(context: Context, argv: list[str], valued: set[str]) -> int | None:
    """`nix run nixpkgs#ruff` starts the program that the package is named after."""
    call = Arguments(argv[1:], valued)
    if call.operands[:1] != ["run"] or not "".join(call.operands[1:2]).startswith("nixpkgs#"):
        return None
    name = re.split("[#.]", call.operands[1])[-1]
    return context.run([name, *call.operands[2:], *call.rest]) if context.knows(name) else None


MODELS: dict[str, Callable[[Context, list[str], set[str]], int | None]] = {
    **dict.fromkeys(("uv", "uvx"), _uv),
    **dict.fromkeys(("docker", "podman", "docker-compose"), _docker),
    **dict.fromkeys(("dart", "flutter", "swift", "mint"), _package_program),
    "php": _php,
    "mix": _mix,
    "pipx": _pipx,
    "coverage": _coverage,
    "go": _go,
    "cargo": _cargo,
    "nix": _nix,
}
