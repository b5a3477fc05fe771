"""Programs that read, write and name files."""

import posixpath
from collections.abc import Callable
from itertools import pairwise

from harness.repo.tree import join
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.recording import flipped
from harness.trace.replay import FINDINGS, blur, known
from harness.trace.shell.conditions import decide, same
from harness.trace.workspace import contents, file_key, read_file, write_file


def _operands(argv: list[str]) -> list[str]:
    return [word for word in argv[1:] if not word.startswith("-")]


def _cat(context: Context, argv: list[str]) -> int:
    return context.emit(contents(context, _operands(argv)))


def _tee(context: Context, argv: list[str]) -> int:
    text = contents(context, [])
    for name in _operands(argv):
        write_file(context, name, text, append="-a" in argv or "--append" in argv)
    return context.emit(text)


def _touch(context: Context, argv: list[str]) -> int:
    for name in _operands(argv):
        if read_file(context, name) is None:
            write_file(context, name, "")
    return 0


def _remove(context: Context, argv: list[str]) -> int:
    for name in _operands(argv):
        key = file_key(context, name)
        if context.tree.exists(key) or key in context.replay.world.files:
            write_file(context, name, None)
    return 0


def _copy(context: Context, argv: list[str]) -> int:
    names = _operands(argv)
    if len(names) == 2 and not context.tree.is_dir(file_key(context, names[1])):
        text = read_file(context, names[0])
        write_file(context, names[1], COMPUTED if text is None else text)
        if argv[0] == "mv" and text is not None:
            write_file(context, names[0], None)
    return 0


def _download(context: Context, argv: list[str]) -> int:
    """The address stays in the text, as a hint at what was fetched."""
    address = next((word for word in argv if "://" in word), "")
    flag = "-o" if argv[0] == "curl" else "-O"
    target = next((b for a, b in pairwise(argv) if a[-1:] == flag[1] and a[0] == "-"), None)
    if target is None and (argv[0] == "wget" or any(w[0:1] == "-" and "O" in w for w in argv)):
        target = "-" if any(word.endswith("O-") for word in argv) else address.rpartition("/")[2]
    if target and target != "-":
        write_file(context, target, COMPUTED + address)
        return 0
    return context.emit(COMPUTED + address + "\n")


def _diff(context: Context, argv: list[str]) -> int:
    texts = [contents(context, [name]) for name in _operands(argv)[-2:]]
    equal = same(*texts) if len(texts) == 2 else None
    status = flipped(context, argv, decide(context, equal, " ".join(argv), "".join(texts)))
    context.emit(FINDINGS + "\n" if status else "")
    return status


def _path(change: Callable[[Context, list[str]], str]) -> Callable[[Context, list[str]], int]:
    return lambda context, argv: context.emit(change(context, _operands(argv) or ["."]) + "\n")


def _absolute(context: Context, words: list[str]) -> str:
    path = join(context.cwd, words[-1])
    return COMPUTED if path is None or not known(path) else "//" + (path or ".")


def _dirname(context: Context, words: list[str]) -> str:
    if words[0].startswith("//") and "/" not in words[0][2:]:
        return "//."
    return posixpath.dirname(words[0].rstrip("/")) or "." if known(words[0]) else blur(words[0])


def _basename(context: Context, words: list[str]) -> str:
    name = posixpath.basename(words[0].rstrip("/")).removesuffix("".join(words[1:2]))
    return name if known(words[0]) and words[0] != "//." else blur(words[0])


def _mktemp(context: Context, argv: list[str]) -> int:
    name = f"/tmp/{context.place.line}-{len(context.replay.world.files)}"
    if not Arguments(argv[1:]).has("-d"):
        write_file(context, name, "")
    return context.emit(name + "\n")


UTILITIES: dict[str, Callable[[Context, list[str]], int]] = {
    **dict.fromkeys(("cat", "sort", "uniq"), _cat),  # no verdict rests on the order of lines
    "tee": _tee,
    "touch": _touch,
    "rm": _remove,
    "mktemp": _mktemp,
    "dirname": _path(_dirname),
    "basename": _path(_basename),
    **dict.fromkeys(("cp", "mv"), _copy),
    **dict.fromkeys(("curl", "wget"), _download),
    **dict.fromkeys(("diff", "cmp"), _diff),
    **dict.fromkeys(("pwd", "realpath", "readlink"), _path(_absolute)),
}
