"""Programs that read, write and name files."""

import posixpath
import re
from itertools import pairwise

from harness.repo.tree import join
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.recording import flipped
from harness.trace.replay import FINDINGS, blur, known
from harness.trace.shell.conditions import decide, same
from harness.trace.shell.state import absolute
from harness.trace.workspace import contents, file_key, read_file, write_file


def operands(argv: list[str]) -> list[str]:
    return [word for word in argv[1:] if not word.startswith("-")]


def cat(context: Context, argv: list[str]) -> int:
    return context.emit(contents(context, operands(argv)))


def tee(context: Context, argv: list[str]) -> int:
    text = contents(context, [])
    for name in operands(argv):
        write_file(context, name, text, append="-a" in argv or "--append" in argv)
    return context.emit(text)


def touch(context: Context, argv: list[str]) -> int:
    for name in operands(argv):
        if read_file(context, name) is None:
            write_file(context, name, "")
    return 0


def remove(context: Context, argv: list[str]) -> int:
    for name in operands(argv):
        key = file_key(context, name)
        if context.tree.exists(key) or key in context.replay.world.files:
            write_file(context, name, None)
    return 0


def copy(context: Context, argv: list[str]) -> int:
    names = operands(argv)
    if len(names) == 2 and not context.tree.is_dir(file_key(context, names[1])):
        text = read_file(context, names[0])
        write_file(context, names[1], COMPUTED if text is None else text)
        if argv[0] == "mv" and text is not None:
            write_file(context, names[0], None)
    return 0


def download(context: Context, argv: list[str]) -> int:
    """The address stays in the text, as a hint at what was fetched."""
    address = next((word for word in argv if "://" in word), "")
    flag = r"-(?!-).*o|--output" if argv[0] == "curl" else r"-(?!-).*O|--output-document"
    words = [part for arg in argv for part in (arg.split("=", 1) if arg[:2] == "--" else [arg])]
    target = next((b for a, b in pairwise(words) if re.fullmatch(flag, a)), None)
    if target is None and (argv[0] == "wget" or any(w[0:1] == "-" and "O" in w for w in argv)):
        target = "-" if any(word.endswith("O-") for word in argv) else address.rpartition("/")[2]
    if target and target != "-":
        write_file(context, target, COMPUTED + address)
        return 0
    return context.emit(COMPUTED + address + "\n")


def diff(context: Context, argv: list[str]) -> int:
    texts = [contents(context, [name]) for name in operands(argv)[-2:]]
    equal = same(*texts) if len(texts) == 2 else None
    status = flipped(context, argv, decide(context, equal, " ".join(argv), "".join(texts)))
    context.emit(FINDINGS + "\n" if status else "")
    return status


def realpath(context: Context, argv: list[str]) -> int:
    path = join(context.cwd, (operands(argv) or ["."])[-1])
    return context.emit((COMPUTED if path is None or not known(path) else absolute(path)) + "\n")


def dirname(context: Context, argv: list[str]) -> int:
    path, *_ = operands(argv) or ["."]
    if path.startswith("//") and "/" not in path[2:]:
        return context.emit("//.\n")
    folder = posixpath.dirname(path.rstrip("/")) or "."
    return context.emit((folder if known(path) else blur(path)) + "\n")


def basename(context: Context, argv: list[str]) -> int:
    path, *suffix = operands(argv) or ["."]
    name = posixpath.basename(path.rstrip("/")).removesuffix("".join(suffix[:1]))
    return context.emit((name if known(path) and path != "//." else blur(path)) + "\n")


def mktemp(context: Context, argv: list[str]) -> int:
    name = f"/tmp/{context.place.line}-{len(context.replay.world.files)}"
    if "-d" not in argv:
        write_file(context, name, "")
    return context.emit(name + "\n")
