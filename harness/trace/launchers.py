"""Programs that only start another: `uv run`, `env`, `coverage run`, `bundle exec` and the like.

Each gives the status of what it starts, or None when this call starts nothing.
"""

import re
from collections.abc import Callable

from harness.formats.documents import as_strings, read_toml
from harness.repo.tree import ancestors, join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import known

Launcher = Callable[[Context, list[str]], int | None]

_UV = """--group --only-group --no-group --extra --no-extra --with -w --with-editable --from -p
--python --with-requirements --directory --project --package --env-file --index --index-url
--default-index --extra-index-url -i --find-links -f --prerelease --exclude-newer --cache-dir -c
--config-file --color --python-preference --python-platform --link-mode --index-strategy -P -C
--constraints --constraint --overrides --upgrade-package --reinstall-package --refresh-package
--no-binary-package --no-build-package --config-setting --no-build-isolation-package
--keyring-provider --fork-strategy --allow-insecure-host --exclude-newer-package --resolution"""
_COVERAGE = "--source --include --omit --rcfile --data-file --context --concurrency --debug"
_ISTANBUL = """-r --reporter -x --exclude -n --include -e --extension -i --require --report-dir -o
--reports-dir --temp-dir --temp-directory -t --lines --functions --branches --statements --cwd
--src -c --config --nycrc-path"""
_ASSIGNMENT = lazy(r"[A-Za-z_]\w*=")
_PIN = lazy(r"([\w.-]+)(?:\[[^\]]*\])?(?:(?:@|==)v?(\d[\w.]*)|[@<>=~!].*)?")


def _plain(valued: str = "", *, after: str = "", skip: int = 0, chdir: str = "") -> Launcher:
    """Options, the subcommand `after` with its options, `skip` operands, then the command."""
    names = {*valued.split(), *chdir.split()}

    def launch(context: Context, argv: list[str]) -> int | None:
        words = argv[1:]
        for expected in [*after.split(), ""]:
            parsed = Arguments(words, names, stop=True)
            if folder := parsed.value(*chdir.split()):
                context = context.cd(folder)
            words = parsed.operands
            if expected:
                if words[:1] != [expected]:
                    return None
                words = words[1:]
        words = words[skip:]
        return _start(context, words[1:] if words[:1] == ["--"] else words)

    return launch


def _start(context: Context, words: list[str]) -> int | None:
    while words and _ASSIGNMENT.match(words[0]):
        name, _, value = words[0].partition("=")
        context, words = context.with_env({name: value}), words[1:]
    return context.run(words) if words else None


def _pinned(context: Context, words: list[str], *specs: str) -> int | None:
    """`ruff@0.9.1` and `--from ruff==0.9.1` name a program and its version."""
    if not words:
        return None
    head = re.sub(r"(@|==).*", "", words[0]) if not known(words[0]) else words[0]
    pins = [pin for spec in (head, *specs) if (pin := _PIN.fullmatch(spec))]
    name = pins[0][1] if pins and pins[0][0] == head else head
    version = next((pin[2] for pin in pins if pin[1] == name and pin[2]), context.version)
    return context.but(version=version).run([name, *words[1:]])


def _uv(context: Context, argv: list[str]) -> int | None:
    valued = set(_UV.split())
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


def _pipx(context: Context, argv: list[str]) -> int | None:
    if argv[1:2] != ["run"]:
        return None
    run = Arguments(argv[2:], {"--spec", "--python", "--pip-args", "--index-url"}, stop=True)
    if run.operands and run.operands[0].endswith(".py"):
        return context.run(["python", *run.operands])
    return _pinned(context, run.operands, *run.values("--spec"))


def _coverage(context: Context, argv: list[str]) -> int | None:
    if argv[1:2] != ["run"]:
        return None
    # A computed word before -m is an option, or nothing.
    last = argv.index("-m") if "-m" in argv else 0
    words = [word for index, word in enumerate(argv) if index > last or word != COMPUTED]
    run = Arguments(words[2:], set(_COVERAGE.split()), stop=True)
    module = ["-m"] if run.has("-m", "--module", "-pm", "-am") else []
    return context.run(["python", *module, *run.operands]) if run.operands else None


def _go(context: Context, argv: list[str]) -> int | None:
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


def _docker(context: Context, argv: list[str]) -> int | None:
    """An image that is named after a tool runs it. What another image runs is out of sight."""
    from harness.tools.catalogue import PROGRAMS

    if not {"run", "exec"} & set(argv[1:4]):
        return None
    valued = "-v --volume -w --workdir -e --env -u --user --name --network --entrypoint --mount -p"
    start = next(i for i, word in enumerate(argv) if word in ("run", "exec")) + 1
    run = Arguments(argv[start:], {*valued.split(), "--platform", "--env-file"}, stop=True)
    image, *words = run.operands or [""]
    name = re.split("[:@]", image.rpartition("/")[2])[0]
    mounted = any(not join("", v.partition(":")[0]) for v in run.values("-v", "--volume"))
    if name in PROGRAMS and mounted and not run.has("--entrypoint", "-d"):
        targets = [volume.split(":")[1] for volume in run.values("-v", "--volume") if ":" in volume]
        words = [
            re.sub(f"(^|=){re.escape(targets[0])}", r"\1.", w) if targets else w for w in words
        ]
        return context.run(words if words[:1] == [name] else [name, *words])
    # A Compose service brings its own command, which its name need not give away.
    service = "compose" in "".join(argv[:2]) and not words and not run.has("-d")
    mentions = None if service else " ".join(argv)
    return context.opaque("The command runs inside a container.", mentions)


def _cargo(context: Context, argv: list[str]) -> int | None:
    """An alias from .cargo/config.toml. Cargo's own commands win over one."""
    words = [word for word in argv[1:] if not word.startswith("+")]
    if not words or words[0] in ("test", "build", "check", "run", "doc", "clippy", "fmt"):
        return None
    for folder in ancestors(context.cwd):
        config = read_toml(context.tree, join(folder, ".cargo/config.toml") or "")
        if config and (alias := config.get("alias", words[0])):
            inner = context.via(config.place("alias", words[0])).enter(("cargo", words[0]))
            given = alias.split() if isinstance(alias, str) else as_strings(alias)
            return inner.run(["cargo", *given, *words[1:]]) if inner else None
    return None


def _shell_string(context: Context, argv: list[str]) -> int | None:
    """`nix-shell --run 'cmd'`, `script -c 'cmd'` and `su -c 'cmd'`."""
    script = Arguments(argv[1:], {"-c", "--run", "--command"}).value("-c", "--run", "--command")
    return context.shell(script, context.place, lines=False) if script else None


def _nix(context: Context, argv: list[str]) -> int | None:
    start = next((i for i, word in enumerate(argv) if word in ("-c", "--command")), None)
    if start is not None:
        return _start(context, argv[start + 1 :])
    if {"check", "run"} & set(argv[1:3]):
        return context.opaque("What a Nix flake runs is not followed.")
    return None


def _mise(context: Context, argv: list[str]) -> int | None:
    if argv[1:2] in (["exec"], ["x"]) and "--" in argv:
        return _start(context, argv[argv.index("--") + 1 :])
    return _unfollowed("run", "r")(context, argv)


def _unfollowed(*subcommands: str) -> Launcher:
    """A task runner that is not read: its tasks may run any tool."""

    def launch(context: Context, argv: list[str]) -> int | None:
        if len(argv) < 2 or (subcommands and argv[1] not in subcommands) or "--version" in argv:
            return None
        return context.opaque(f"The tasks of {argv[0]} are not followed.")

    return launch


_CONDA = _plain("-n --name -p --prefix", after="run", chdir="--cwd")

LAUNCHERS: dict[str, Launcher] = {
    "uv": _uv,
    "uvx": _uv,
    "pipx": _pipx,
    "coverage": _coverage,
    "go": _go,
    "cargo": _cargo,
    "docker": _docker,
    "podman": _docker,
    "docker-compose": _docker,
    "nix": _nix,
    "mise": _mise,
    "poetry": _plain("-P --project", after="run", chdir="-C --directory"),
    "pipenv": _plain(after="run"),
    "rye": _plain(after="run"),
    "bundle": _plain(after="exec"),
    "rustup": _plain(after="run", skip=1),
    "env": _plain("-u --unset", chdir="-C --chdir"),
    "sudo": _plain("-u --user -g --group"),
    "timeout": _plain("-s --signal -k --kill-after", skip=1),
    "nice": _plain("-n"),
    "stdbuf": _plain("-o -e -i"),
    "xvfb-run": _plain("-s --server-args -n --server-num -e --error-file -f"),
    "dotenv": _plain("-e -f -v"),
    "nyc": _plain(_ISTANBUL),
    "c8": _plain(_ISTANBUL),
    **dict.fromkeys(("conda", "mamba", "micromamba"), _CONDA),
    **dict.fromkeys(("time", "nohup", "exec", "corepack", "cross-env", "chronic"), _plain()),
    **dict.fromkeys(("nix-shell", "su"), _shell_string),
    **dict.fromkeys(("invoke", "inv", "mage", "doit", "gulp", "grunt", "pants"), _unfollowed()),
    **dict.fromkeys(("earthly", "dagger", "duty", "spin", "moon"), _unfollowed()),
    **dict.fromkeys(("bazel", "bazelisk"), _unfollowed("test", "run")),
    **dict.fromkeys(("pixi", "devbox"), _unfollowed("run")),
    "deno": _unfollowed("task"),
    "trunk": _unfollowed("check"),
}
