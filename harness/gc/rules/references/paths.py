"""Paths in code spans, commands and running text."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator

from harness.gc.files import CODE_SUFFIXES, absent_on_purpose, all_source, present, text_of
from harness.gc.rules.references.documents import SUFFIXES
from harness.gc.rules.references.mentions import Mention, Stale
from harness.gc.rules.references.past import Past
from harness.repo.tree import Tree, ancestors, inside, per_tree

_TOKEN = re.compile(r"(?<![^\s=\"'(])@?([\w.*<{\[/][\w.*<>{}\[\],$/@+\u2026-]*)(?![^\s\"'):#;])")
_WILD = re.compile(r"[*<{\[$\u2026]|\.\.\.|(?<![A-Za-z])(?:X{1,}|N{1,}|YYYY|NAME|xxx+)(?![A-Za-z])")
_FILE = (*CODE_SUFFIXES, *SUFFIXES, ".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".txt")
_FILE += (".html", ".css", ".sql", ".mk", ".proto", ".xml", ".ps1", ".tf")
MADE_UP = re.compile(
    r"(?<![a-z])(?:foo|bar|baz|my|your|some(?:thing)?|example|sample|xyz|abc|path|name|specific"
    r"|file(?:name)?|module|feature|thing|new|(?:test_?)(?:function|method|class|case))(?![a-z])",
    re.I,
)
# Any project may have these, so a user's document that names one means the reader's.
_USUAL = re.compile(
    r"^\.|^(?:src|tests?|docs?|lib|app|bin|config|public|static|scripts|examples?|packages)/?$"
    r"|(?:^|/)(?:(?:index|main|app|server|setup|conftest|conf|settings|config|manage|lib|mod|tox"
    r"|package|tsconfig|pyproject|requirements|noxfile|mypy|pytest|ruff|manifest|__\w+__|test"
    r"|cargo|go|readme|changelog)[\w-]*\.[\w.]+|[^/]*(?:\.config\.\w+|lock(?:\.\w+)?|file))$",
    re.I,
)
_MAKES_ITS_OPERAND = re.compile(r"\b(?:mkdir|touch|cp|mv|rm|tee|clone|checkout|switch)\b|>|\s-o\b")


def stale_paths(mention: Mention, past: Past) -> Iterator[Stale]:
    text = mention.text
    if "/" not in text and "." not in text and not text.endswith("file"):
        return
    alone = mention.kind != "line" and " " not in text
    if not alone and (mention.document.audience == "user" or _MAKES_ITS_OPERAND.search(text)):
        # A user's commands run in the user's own folders, unless they start one of our scripts.
        if not re.match(r"(?:\$ )?(?:\./|(?:python3?|node|bash|sh|ruby|uv run) \S+/)", text):
            return
        text = " ".join(text.split(" ")[:3]).partition(">")[0]
    for token in _TOKEN.finditer(text):
        written = token[1].rstrip(".,")
        if stale := _judge(mention.part(token.start(1), written), past, alone):
            yield stale


def _judge(mention: Mention, past: Past, alone: bool) -> Stale | None:
    tree, document, parts = past.tree, mention.document, mention.text.split("/")
    wild = next((index for index, part in enumerate(parts) if _WILD.search(part)), None)
    if wild is not None:
        as_written = document.readings(mention.text.lstrip("/")).values()
        if not any(present(tree, path) for path in as_written):
            mention = mention.part(0, "/".join([*parts[:wild], ""]))
    name = posixpath.normpath(mention.text).lstrip("/")
    shaped = "/" in mention.text or re.search(r"\.[A-Za-z]\w*$|^[A-Z]\w+file$", name)
    shaped = shaped or re.fullmatch(r"\.[a-z]+(?:[-_][a-z]+)+", name)
    if not shaped or not re.search("[A-Za-z]", name):
        return None
    if mention.text.startswith("/") and not (mention.own and name.endswith(_FILE)):
        return None  # an address on a server, or a place on a machine
    readings = document.readings(mention.text.lstrip("/"))
    paths = list(readings.values())
    if any(present(tree, p) for p in paths) or (document.audience == "user" and "/" not in name):
        return None
    stale = _removed(mention, name, readings, past) or _never_there(mention, readings, past, alone)
    if stale and "/" in name:
        # History shows which folder the path starts from, so what the others ignore is no matter.
        paths = [path for path in paths if path in past.gone] or paths
    if stale and any(absent_on_purpose(tree, p) or os.path.isfile(tree.root / p) for p in paths):
        return None
    return stale


def _removed(mention: Mention, name: str, readings: dict[str, str], past: Past) -> Stale | None:
    exact = next(((f, path) for f, path in readings.items() if path in past.gone), None)
    shortened = past.gone_endings.matching(name)
    if not exact and not (shortened and mention.own):
        return None
    folder, path = exact or ("", shortened[0])
    step, document = past.gone[path], mention.document
    whole = exact and "/" in name
    # It may be short for a file that is still there, unless it was the whole path of a moved one.
    moved = exact and mention.own and name.endswith(_FILE) and (whole or folder == document.folder)
    tail = name if folder == document.folder else re.sub(r"^(\.\./)+", "", name)
    if past.live_endings.matching(tail) and not (moved and past.successor(path)):
        return None
    if "." not in name and not mention.text.endswith("/") and _is_package(past.tree, name):
        return None
    if not mention.own and (_USUAL.search(name) or document.addresses_reader(mention.offset)):
        return None
    if not exact and (_USUAL.search(name) or absent_on_purpose(past.tree, path)):
        return None
    if not past.named_before(mention, step):
        # Written afterwards: by someone with an old picture of the code, or about something else.
        sure = whole and document.audience == "agent" and not past.live_endings.matching(name)
        if not sure or document.imagines(mention.offset):
            return None
    new = past.successor(path)
    subject = f"'{mention.text}'" if path == name else f"'{mention.text}' ({path})"
    base = folder if exact else path[: -len(name)]
    replacement = _reworded(mention.text, new, base) if new else ""
    return Stale(mention, f"{subject} {past.fate(path)}.", step, replacement)


def _is_package(tree: Tree, name: str) -> bool:
    """Whether it is what JavaScript imports, such as `shop/server`, and no path."""
    return any(name.startswith(f"{package}/") for package in _packages(tree))


@per_tree
def _packages(tree: Tree) -> set[str]:
    texts = (text_of(tree, path) for path in tree.files if path.endswith("package.json"))
    names = (re.search(r'"name":\s*"@?([^"]+)"', text) for text in texts if '"exports"' in text)
    return {name[1] for name in names if name}


def _reworded(written: str, new: str, base: str) -> str:
    """`new`, in the way that the old path was written."""
    base = base.rstrip("/")
    if written.startswith("../") or (written.startswith("./") and not inside(new, base)):
        text = posixpath.relpath(f"/{new}", f"/{base}")
    else:
        lead = re.match(r"\.?/|", written)
        text = f"{lead and lead[0]}{new[len(base) :].lstrip('/') if inside(new, base) else new}"
    return "" if re.search(r"[^\w./@+-]", new) else text + "/" * written.endswith("/")


def _never_there(
    mention: Mention, readings: dict[str, str], past: Past, alone: bool
) -> Stale | None:
    """With no history to go by, it must be a plain claim about a folder of this repository."""
    document, text = mention.document, mention.text
    name = posixpath.normpath(text).lstrip("/")
    if document.audience != "agent" and not (document.audience == "readme" and not document.folder):
        return None
    if not text.endswith((*_FILE, "/")) or _is_placeholder(past.tree, readings.values()):
        return None
    if not mention.own and (_USUAL.search(name) or not alone):
        return None
    top = name.partition("/")[0]
    rooted = "/" in name and any(past.tree.is_dir(posixpath.join(f, top)) for f in readings)
    if not rooted or top == ".." or past.live_endings.matching(name):
        return None
    if document.imagines(mention.offset) or (text[-1] == "/" and _code_names(past.tree, name)):
        return None
    return Stale(mention, f"'{text}' does not exist.")


def _is_placeholder(tree: Tree, paths: Iterable[str]) -> bool:
    """Whether the part that is not there has a made-up name, as in `tests/path/to/test.py`."""
    missing = (path[len(next(filter(tree.is_dir, ancestors(path)), "")) :] for path in paths)
    rest = min(missing, key=len, default="")
    return bool(MADE_UP.search(rest)) or rest.strip("/").isdigit()  # `v4/5/` means two folders


def _code_names(tree: Tree, folder: str) -> bool:
    """A missing folder that the code knows is one that it makes. Git keeps no empty folder."""
    parent, name = map(re.escape, folder.split("/")[-2:])
    return bool(re.search(rf"{parent}(?:/|[\"'][ ,/]+[\"']){name}(?![\w.-])", all_source(tree)))
