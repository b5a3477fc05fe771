"""Files as a job sees them: the repository, under what earlier commands wrote."""

from collections.abc import Iterable

from harness.errors import Unreadable
from harness.repo.tree import Tree, join, per_tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import known

OUTPUT_FILE, ENV_FILE = "/github/output", "/github/env"
BASE_CHECKED_OUT = ".git/HEAD"  # counts as written while the job is on the base branch


def file_key(context: Context, word: str) -> str:
    return join(context.cwd, word) or word


@per_tree
def _committed(tree: Tree, name: str) -> str | None:
    """Each replay of a step reads its scripts again."""
    return tree.read(name)


def read_file(context: Context, word: str, *, strict: bool = False) -> str | None:
    """None when there is no such file. One that is refused raises only with `strict`."""
    name, written = file_key(context, word), context.replay.world.files
    if name == "/dev/null":
        return ""
    if name in written:
        return written[name]
    try:
        return _committed(context.tree, name) if join(context.cwd, word) else None
    except Unreadable:
        if strict:
            raise
        return None


def write_file(context: Context, word: str, text: str | None, *, append: bool = False) -> None:
    context.replay.hands_on |= word in (OUTPUT_FILE, ENV_FILE)
    if context.dead or word in ("/dev/null", "/dev/stderr", "/dev/stdout", ""):
        return
    before = read_file(context, word) or "" if append else ""
    context.replay.world.files[file_key(context, word)] = None if text is None else before + text


def given(context: Context, words: Iterable[str]) -> str:
    """The data that a program gets from this job: its input, and files written earlier."""
    written = context.replay.world.files
    texts = [written.get(file_key(context, word)) or "" for word in words] if written else []
    return "".join(texts) + (context.stdin.text if context.stdin else "")


def contents(context: Context, names: list[str]) -> str:
    """What a filter reads: the named files, else its input."""
    if names and names != ["-"]:
        texts = (read_file(context, name) if known(name) else None for name in names)
        return "".join(COMPUTED + "\n" if text is None else text for text in texts)
    if not context.stdin:
        return ""
    text, context.stdin.text = context.stdin.text, ""
    return text
