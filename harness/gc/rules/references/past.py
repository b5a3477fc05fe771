"""The evidence that history gives against a reference."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from harness.gc.files import Endings, all_folders
from harness.gc.rules.references.documents import SUFFIXES
from harness.gc.rules.references.mentions import Mention
from harness.repo.history import History, Patch, Step, literal
from harness.repo.tree import ancestors

MAX_CHANGES = 400  # commits, of the files that define tasks
MAX_FOLLOWED = 40  # files of a removed folder


class Past:
    def __init__(self, history: History) -> None:
        self.history = history
        self.tree = history.tree
        self._changes: dict[tuple[str, ...], list[Patch]] = {}

    @cached_property
    def gone(self) -> dict[str, Step]:
        """The files and folders that are no more. A folder goes with its last file."""
        found = dict(self.history.removed)
        for path, step in self.history.removed.items():
            for folder in ancestors(posixpath.dirname(path)):
                if folder in found or self.tree.exists(folder):
                    break
                found[folder] = step
        return found

    @cached_property
    def gone_endings(self) -> Endings:
        return Endings(self.gone)

    @cached_property
    def live_endings(self) -> Endings:
        """With the folders, and with each file also as an import names it, with no suffix."""
        files = self.tree.files
        return Endings(
            [*files, *all_folders(self.tree), *(path.rpartition(".")[0] for path in files)]
        )

    def changes_to(self, files: Iterable[str]) -> list[Patch]:
        """Newest first. One log serves every name that is looked for in these files."""
        key = tuple(sorted(map(literal, files)))
        if key and key not in self._changes:
            self._changes[key] = list(self.history.patches(key, MAX_CHANGES))
        return self._changes.get(key, [])

    def successor(self, path: str) -> str | None:
        """Of a folder, the one that most of its files went to."""
        if path in self.history.removed:
            return self.history.successor(path)
        step, prefix = self.gone[path], f"{path}/"
        files = [p for p, s in self.history.removed.items() if s == step and p.startswith(prefix)]
        homes: Counter[str] = Counter()
        for old in files[:MAX_FOLLOWED]:
            tail, new = old[len(path) :], self.history.successor(old) or ""
            homes[new.removesuffix(tail) if new.endswith(tail) else ""] += 1
        home, count = homes.most_common(1)[0]
        return home if home and count * 2 > homes.total() else None

    def fate(self, path: str) -> str:
        """What happened to it, as the end of a sentence."""
        new, step = self.successor(path), self.gone[path]
        return f"was renamed to {new} {step}" if new else f"was deleted {step}"

    def named_before(self, mention: Mention, step: Step) -> bool:
        """Whether the document said it while it was true. If not, it may mean something else."""
        then = self.history.text_at(step.before, mention.document.path)
        if then is not None:
            return mention.text in then
        # The page may have moved. A bare name on some other page says too little.
        page = mention.document.path.rpartition("/")[2]
        bare = "/" not in mention.text and "." in mention.text and mention.kind != "link"
        anywhere = [f"*{ending}" for ending in ([page] if bare else SUFFIXES)]
        return bool(self.history.files_with(step.before, mention.text, anywhere))


def new_name(patch: Patch, line: str, name: str) -> str:
    """The word that took the place of `name`, when a patch changed nothing else on its line."""
    head, _, tail = re.split(rf"(?<![\w-])({re.escape(name)})(?![\w-])|$", line, maxsplit=1)
    shape = re.compile(rf"{re.escape(head)}([\w:.-]+){re.escape(tail)}")
    for hunk in patch.text.split("\n@@"):
        part = patch._replace(text=hunk)
        if line in part.lines("-"):
            old, new = ([m[1] for m in map(shape.fullmatch, part.lines(s)) if m] for s in "-+")
            return new[0] if len(old) == len(new) == 1 and new != old else ""
    return ""
