"""The files in which a team instructs its agents and contributors, and where each one holds."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.errors import Unreadable, Warn
from harness.formats.markdown import read_lines
from harness.gc.files import FOREIGN, is_agent_file
from harness.repo.tree import Tree, ancestors, join

_CONTRIBUTING = re.compile(r"(?:\.github/|docs/)?contributing\.md", re.I)
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.S)
# Cursor writes `globs: *.ts`, which is not YAML.
_GLOBS = re.compile(r"(?mi)^(?:globs|applyTo|paths) ?:(.*(?:\n[ \t]*- .*|\n[ \t]+\S.*)*)")
_ALWAYS = re.compile(r"(?mi)^alwaysApply: *true")
_OWN_FOLDER = re.compile(
    r"(?:^|/)\.(?:cursor|claude|windsurf|clinerules|github)/(?:(?:rules|instructions)/.*|[^/]*$)"
)
_SAMPLE = re.compile(r"(?:^|/)_*(?:tests?|e2e|evals?)_*/(?:.*/)?(?:cases|data|samples?|resources)/")


class Document(NamedTuple):
    path: str
    text: str  # with blank lines in place of its front matter
    folder: str = ""  # its rules hold here
    globs: tuple[str, ...] = ()  # and, if it has any, only in these files


def instruction_files(tree: Tree, warn: Warn) -> list[Document]:
    """Each text once, however many links, copies and includes lead to it."""
    named = [path for path in tree.files if _instructs(path)]
    named.sort(key=lambda path: (len(ancestors(_folder(path))), path.count("/"), path))
    found: dict[str, Document] = {}
    seen: set[tuple[str, str]] = set()
    todo = [Document(path, "", _folder(path)) for path in reversed(named)]
    while todo:
        wanted = todo.pop()
        try:
            path = tree.resolve(wanted.path)
            text = (tree.read(path) or "").replace("\r", "\n")
        except Unreadable as error:
            warn(f"{error}, so its rules are not listed.")
            continue
        if "\0" in text:
            warn(f"{path}: it is not UTF-8 text, so its rules are not listed.")
        elif path not in found and (wanted.folder, text) not in seen:
            seen.add((wanted.folder, text))
            found[path] = each = _without_front_matter(wanted._replace(path=path, text=text))
            todo += (each._replace(path=other) for other in _includes(tree, each))
    return list(found.values())


def _instructs(path: str) -> bool:
    if not path.endswith((".md", ".mdc", "rules", ".MD")) or path.endswith("HARNESS.md"):
        return False
    return bool(_CONTRIBUTING.fullmatch(path)) or (
        is_agent_file(path)
        and not _SAMPLE.search(path)
        and not re.search(r"(^|/)\.(?!github/)", _folder(path))
    )


def _folder(path: str) -> str:
    if _CONTRIBUTING.fullmatch(path):
        return ""
    return posixpath.dirname(_OWN_FOLDER.sub("/x", path)).lstrip("/")


def _without_front_matter(document: Document) -> Document:
    if not (front := _FRONT_MATTER.match(document.text)):
        return document
    listed = "" if _ALWAYS.search(front[0]) else "".join(_GLOBS.findall(front[0]))
    globs = re.findall(r"(?:\{[^}]*\}|[^\s,\"'\[\]])+", re.sub(r"\n[ \t]*- | #.*", " ", listed))
    text = "\n" * front[0].count("\n") + document.text[front.end() :]
    return document._replace(text=text, globs=tuple(g for g in globs if g.strip("*/")))


def _includes(tree: Tree, document: Document) -> Iterator[str]:
    """Claude Code's `@path`. One that is an instruction file itself keeps its own folder."""
    if not re.search(r"(?<!\S)@\S+\.md", document.text):
        return
    prose = (
        re.sub("`[^`]*`", "", each.text) for each in read_lines(document.text) if not each.fence
    )
    for name in re.findall(r"(?<!\S)@(\S+\.md)\b", "\n".join(prose)):
        path = join(posixpath.dirname(document.path), name)
        if path and path in tree and not _instructs(path) and not FOREIGN.search(path):
            yield from [path] * (not path.endswith("HARNESS.md"))
