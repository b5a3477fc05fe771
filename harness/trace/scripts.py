"""Scripts and their interpreters. One that is not shell is also a check of its own."""

import re
from collections.abc import Callable
from functools import lru_cache

from harness.errors import Place
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.recording import record_program
from harness.trace.replay import known, shown
from harness.trace.runners import RUNNERS
from harness.trace.shell import SHELLS
from harness.trace.workspace import read_file

SCRIPT_ENDINGS = (".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".rb", ".pl", ".ps1")
# Each sign follows a plain word that it holds, which is found many times faster than a pattern.
_SPAWNS = {
    **{word: re.escape(word) for word in ("subprocess", "child_process", "os.exec", "Bun.$")},
    **{word: rf"\b{word}\b" for word in ("zx", "ESLint")},
    **{word: rf"\b{word}\.(main|run)\b" for word in ("pytest", "api")},
    "exec": r"\bexeca?\b",
    "spawn": r"\bspawn",
    "system": r"\bsystem\b|os\.system",
}
_BEYOND_THE_WALK = lazy(r"^[ \t]*(class|async) |Popen|Executor|Thread|Pool\b", re.M)
_INSTALLER = lazy(r"install|setup|download|rustup|\bget[.-]|codecov|init\b", re.I)
_BUILT = lazy(r"(^|/)(node_modules|\.?venv|dist|build|target|out|lib|bin)/")
_NODE = """-r --require --import --loader --experimental-loader -C --conditions --env-file
--tsconfig -P --project --test-reporter --test-reporter-destination --test-name-pattern
--test-skip-pattern --test-concurrency --test-timeout"""


def exists(context: Context, path: str) -> bool:
    written = context.replay.world.files
    if path in written:
        return written[path] is not None
    return context.tree.resolve(path) in context.tree


def _shebang(text: str) -> list[str]:
    words = text.partition("\n")[0][2:].split() if text.startswith("#!") else []
    if words and words[0].endswith("/env"):
        words = words[2:] if words[1:2] == ["-S"] else words[1:]
    return [words[0].rpartition("/")[2], *words[1:]] if words else []


def _shell_options(path: str, text: str) -> list[str] | None:
    """The shell and flags that a file is run with, or None when it is no shell script."""
    shebang = _shebang(text)
    if shebang:
        return shebang if shebang[0] in SHELLS else None
    other = path.endswith(SCRIPT_ENDINGS[2:]) or "\0" in text[:1000] or not known(text[:1])
    return None if other and not path.endswith(SCRIPT_ENDINGS[:2]) else ["bash"]


def is_shell(context: Context, word: str) -> bool:
    return _shell_options(word, read_file(context, word, strict=True) or "") is not None


def run_file(
    context: Context, word: str, args: list[str], *, shell: list[str] | None = None
) -> int:
    """Run a file by its shebang, or under `shell` (its name and flags). [] means not a shell."""
    path = join(context.cwd, word)
    text = read_file(context, word, strict=True)
    if text is None or not known(text[:1]):
        return _missing(context, word, args, text, interpreted=shell is not None)
    path = path or word
    if shell is None:
        shell = _shell_options(path, text) or []
    if not shell:
        return _foreign(context, path, text, args)
    # A script may start itself again, with another environment.
    if context.active.count(("script", path)) > 1:
        return 0
    inner = context.but(active=(*context.active, ("script", path)))
    if path in context.tree and context.record("script", [path, *args], followed=True):
        return 1
    generated = path in context.replay.world.files and path not in context.tree
    place = context.place if generated else Place(context.tree.resolve(path))
    options = " ".join(shell)
    return inner.shell(text, place, args, options=options, lines=not generated, name="//" + path)


def _foreign(context: Context, path: str, text: str, args: list[str]) -> int:
    if "nox.main()" in text:
        return context.run(["nox", "-f", "//" + path, *args])
    status = 0
    # PowerShell ignores case, and `Invoke-Dotnet test` names `dotnet test`.
    heads = f"{text}\n{text.lower()}" if path.endswith(".ps1") else _commands_in(text)
    if heads is not None:
        named = " ".join([heads, *args])
        if path.endswith(".py") and not _BEYOND_THE_WALK.search(text):
            status, named = _walk_python(context, path, args, named)
        status |= context.opaque(f"{path} starts other programs in ways not followed.", named)
    return record_program(context, [path, *args], "script") or status


def _walk_python(context: Context, path: str, args: list[str], named: str) -> tuple[int, str]:
    """The script's status, and what it names beside the tools that the walk reached."""
    inner = context.enter(("script", path))
    names_a_tool = any(w in RUNNERS or specs(context.tree).is_program(w) for w in named.split())
    if not inner or path not in context.tree or not names_a_tool:
        return 0, named
    from harness.trace.python.script import follow, followed_programs

    if not (reached := followed_programs(inner, path, args)):
        return 0, named
    return follow(inner, path, args), " ".join(w for w in named.split() if w not in reached)


@lru_cache(maxsize=64)
def _commands_in(source: str) -> str | None:
    """The strings in a program that could be commands. None when it starts no program."""
    if not any(word in source and re.search(sign, source) for word, sign in _SPAWNS.items()):
        return None
    strings = re.findall(r"""["'`]([\w./@-]+(?: [^"'`\n]*)?)["'`]""", source)
    calls = re.findall(r"\b(pytest|mypy)(?:\.api)?\.(?:main|run)\b|\b(ESLint)\(", source)
    words = [" ".join(text.split()[:5]) for text in strings if not text[0].isupper()]
    return "\n".join(words + ["".join(call).lower() for call in calls])


def _missing(
    context: Context, word: str, args: list[str], text: str | None, *, interpreted: bool
) -> int:
    path = join(context.cwd, word) or ""
    folder = path.rpartition("/")[0]
    tracked = context.tree.is_dir(folder)
    is_script = interpreted or word.endswith(SCRIPT_ENDINGS) or not known(word)
    if not is_script and (not folder or not tracked or _BUILT.search(f"{folder}/")):
        return record_program(context, [word.rpartition("/")[2], *args])
    why = f"{shown(word)} is not in the repository."
    if path and known(path) and not _BUILT.search(path):
        if text is None and tracked and (folder or not context.replay.unread):
            return context.broken(f"{path} does not exist.")
        context.broken(why, missing=path)
    line = " ".join([word, *args])
    harmless = _INSTALLER.search(line + (text or "")) or _BUILT.search(word)
    return context.opaque(why, line if harmless else None, path)


def _shell(context: Context, argv: list[str]) -> int:
    flags, words = [argv[0]], argv[1:]
    while words and words[0].startswith(("-", "+")):
        flags.append(words.pop(0))
        if flags[-1] in ("-", "--"):
            break
        if words and re.fullmatch(r"[-+]\w*[oO]", flags[-1]):
            flags.append(words.pop(0))
    letters = "".join(flag[1:] for flag in flags if re.fullmatch(r"-\w+", flag))
    if "n" in letters or "--version" in flags:
        return record_program(context, argv)
    options = " ".join(flags)
    if "c" in letters and words:
        return context.shell(words[0], context.place, words[2:], options=options, lines=False)
    if words and "s" not in letters:
        return run_file(context, words[0], words[1:], shell=flags)
    text = context.stdin.text if context.stdin else ""
    if not known(text[:1]):
        why = "The script is downloaded or computed at run time."
        return context.opaque(why, text if _INSTALLER.search(text) else None)
    return context.but(stdin=None).shell(text, context.place, words, options=options, lines=False)


def run_inline(context: Context, argv: list[str], code: str) -> int:
    why = f"Inline {argv[0]} code starts other programs."
    status = 0 if (named := _commands_in(code)) is None else context.opaque(why, named)
    return record_program(context, argv) or status


def _python(context: Context, argv: list[str]) -> int:
    words = argv[1:]
    while words and words[0].startswith("-") and words[0] != "-":
        flag = words.pop(0)
        if module := re.fullmatch(r"-[BbdEIOPqsSuv]*m(.*)", flag):
            name, *args = [module[1], *words] if module[1] else words or [""]
            stem = name.replace(".", "/")
            if context.knows(name) and name not in ("time", "test"):
                return context.run([name, *args])
            for file in (f"{stem}.py", f"{stem}/__main__.py", f"src/{stem}.py"):
                if join(context.cwd, file) in context.tree:
                    return run_file(context, file, args, shell=[])
            if not known(name):
                return context.opaque("The module to run is computed at run time.")
            return record_program(context, [name, *args])
        if re.fullmatch(r"-\w*c", flag):
            return run_inline(context, argv, "".join(words[:1]))
        if flag in ("-W", "-X"):
            del words[:1]
    return _script_or_input(context, argv, words)


def _script_or_input(context: Context, argv: list[str], words: list[str]) -> int:
    if not words or words[0] == "-":
        return run_inline(context, argv, context.stdin.text if context.stdin else "")
    path = join(context.cwd, words[0])
    if path and context.tree.is_dir(path):
        return record_program(context, argv)
    name = re.sub(r"\.[cm]?js$", "", words[0].rpartition("/")[2])
    if package := re.search(r"node_modules/(?:@[^/]+/)?([^/.][^/]*)/", words[0]):
        name = name if context.knows(name) else package[1]
    if path not in context.tree and context.knows(name):
        return context.run([name, *words[1:]])
    if path and path not in context.tree and f"{path}.js" in context.tree:
        words = [words[0] + ".js", *words[1:]]
    return run_file(context, words[0], words[1:], shell=[])


def _other(context: Context, argv: list[str]) -> int:
    parsed = Arguments(argv[1:], {*_NODE.split(), "-e", "-p", "--eval", "--run", "-I"}, stop=True)
    if task := parsed.value("--run"):
        return context.run(["npm", "run", "--ignore-scripts", task, "--", *parsed.operands])
    if (code := parsed.value("-e", "-p", "--eval")) is not None:
        return run_inline(context, argv, code)
    if parsed.has("--test") and context.knows("node-test"):
        return context.run(["node-test", *argv[1:]])
    if parsed.has("--test", "--check", "-c", "-v", "--version"):
        return record_program(context, argv)
    if parsed.has("-S"):
        return context.run(parsed.operands)
    return _script_or_input(context, argv, parsed.operands)


def _powershell(context: Context, argv: list[str]) -> int:
    for index, word in enumerate(argv):
        if word.lower().endswith(".ps1") and " " not in word:
            return run_file(context, word.replace("\\", "/"), argv[index + 1 :], shell=[])
    line = " ".join(argv[1:])
    why = f"A command given to {argv[0]} is not followed."
    return context.opaque(why, None if ".ps1" in line.lower() else line)


INTERPRETERS: dict[str, Callable[[Context, list[str]], int]] = {
    **dict.fromkeys(SHELLS, _shell),
    **dict.fromkeys(("pwsh", "powershell"), _powershell),
    **dict.fromkeys(("python", "pypy", "py"), _python),
    **dict.fromkeys(("node", "tsx", "ts-node", "ruby", "perl", "jiti", "zx"), _other),
}
