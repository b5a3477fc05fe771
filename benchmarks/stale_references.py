"""Recall of `stale-references`: rename or delete things that documents name, and count the finds.

    python benchmarks/stale_references.py CLONES/* [--seed 1] [--count 10]

Each clone is copied first, and none of its code is run. The things are chosen by the plain
patterns below, which share nothing with the product's reader and know none of its exemptions.
"""

import argparse
import json
import posixpath
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

DOCUMENT = re.compile(
    r"(?:\.github/)?[^/]+\.(?:md|rst)|docs?/.+\.(?:md|rst)|.*/(?:AGENTS|CLAUDE).md"
)
RECORD = re.compile(r"change|history|release|news|migrat|upgrad|announce|/(?:ja|ko|zh)/", re.I)
FOR_DEVELOPERS = re.compile(r"agents\.md|claude\.md|copilot|contribut|develop", re.I)
CODE = (".py", ".pyi", ".js", ".mjs", ".ts", ".tsx", ".go", ".rs", ".rb")
DEFINITION = re.compile(r"(?m)^\s*(?:export |pub |async )*(?:def|class|function|func|fn) (\w+)")
# The file that defines tasks, how a document calls one, and how the file defines it.
RUNNERS = (
    ("Makefile", r"(?:`|^ *|\$ )make ([\w-]+)", r"(?m)^(NAME)(?= *:)"),
    ("package.json", r"(?:npm run|pnpm run|pnpm|yarn) ([\w:-]+)", r'(?<=")(NAME)(?=": "[a-z])'),
    ("tox.ini", r"tox (?:run )?-e ([\w-]+)", r"(?<=\[testenv:)(NAME)(?=\])"),
    ("noxfile.py", r"nox -s (\w+)", r"(?<=def )(NAME)(?=\()"),
)


class Thing(NamedTuple):
    kind: str  # file, link, module, task or symbol
    name: str
    home: str  # the file that it is, or that defines it
    pattern: str = ""  # for its name there


Places = dict[Thing, set[tuple[str, int]]]


def git(root: Path, *args: str) -> str:
    who = ("-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid")
    return subprocess.check_output(["git", "-C", str(root), *who, *args], text=True)


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        listed = git(root, "ls-files", "-z").split("\0")
        self.files = {p for p in listed if (root / p).is_file() and not (root / p).is_symlink()}
        self.code = {path: self.read(path) for path in sorted(self.files) if path.endswith(CODE)}
        self.defined = defaultdict(list)
        for path, text in self.code.items():
            for name in DEFINITION.findall(text):
                self.defined[name].append(path)

    def read(self, path: str) -> str:
        return (self.root / path).read_text(errors="replace") if path in self.files else ""

    def referenced(self) -> Places:
        places: Places = defaultdict(set)
        for path in sorted(self.files):
            if DOCUMENT.fullmatch(path) and not RECORD.search(path):
                for number, line in enumerate(self.read(path).split("\n"), 1):
                    for thing in self._named(path, line):
                        places[thing].add((path, number))
        return places

    def _named(self, document: str, line: str) -> Iterator[Thing]:
        for target in re.findall(r"\]\(([\w./-]+)[)#]", line):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(document), target))
            if path in self.files and path != document:
                yield Thing("link", path, path)
        for span in re.findall(r"`([\w./-]+)(?:\(\))?`", line):
            # In a user's guide, a bare `setup.py` is the reader's own.
            if span in self.files and ("/" in span or FOR_DEVELOPERS.search(document)):
                yield Thing("file", span, span)
            modules = (f"{top}{span.replace('.', '/')}.py" for top in ("", "src/"))
            if "." in span and (module := next((m for m in modules if m in self.files), None)):
                yield Thing("module", span, module)
            homes = self.defined.get(span, [])
            compound = re.search(r"[a-z][_A-Z]", span)
            if compound and len(homes) == 1 and not re.search("test|example|docs", homes[0]):
                yield Thing("symbol", span, homes[0], rf"\b({span})\b")
        for file, call, defines in RUNNERS:
            for name in re.findall(call, line):
                if re.search(pattern := defines.replace("NAME", name), self.read(file)):
                    yield Thing("task", name, file, pattern)

    def make_stale(self, thing: Thing, delete: bool) -> None:
        """A file is renamed or deleted. A task is renamed, and so is a symbol, in all the code."""
        if thing.pattern:
            for path in self.code if thing.kind == "symbol" else [thing.home]:
                if path in self.files and thing.name in (text := self.read(path)):
                    (self.root / path).write_text(re.sub(thing.pattern, r"next_\1", text))
        elif delete:
            git(self.root, "rm", "-q", thing.home)
        else:
            folder, name = posixpath.split(thing.home)
            git(self.root, "mv", thing.home, posixpath.join(folder, f"next_{name}"))
        if not thing.pattern:
            self.files.discard(thing.home)
        git(self.root, "commit", "-qam", f"Change {thing.name}", "--allow-empty", "--no-verify")


def choose(places: Places, count: int, chance: random.Random) -> list[Thing]:
    """From each kind in turn, and never a file that another choice needs."""
    kinds = defaultdict(list)
    for thing in chance.sample(sorted(places), len(places)):
        kinds[thing.kind].append(thing)
    chosen, needed, removed = [], set(), set()
    for thing in filter(None, chain.from_iterable(zip_longest(*kinds.values()))):
        needs = {thing.home, *(document for document, _ in places[thing])}
        if (
            len(chosen) < count
            and not needs & removed
            and (thing.pattern or thing.home not in needed)
        ):
            chosen.append(thing)
            needed |= needs
            removed |= set() if thing.pattern else {thing.home}
    return chosen


def findings(root: Path) -> set[tuple[str, int, str]]:
    command = [sys.executable, "-m", "harness", "gc", "-C", str(root), "--format", "json"]
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    return {(each["file"], each["line"], each["message"]) for each in report["findings"]}


def trial(clone: Path, seed: int, count: int) -> Iterator[tuple[Thing, bool, str]]:
    """Each thing, whether a finding names it on a line that mentions it, and one such line."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, clone.name)
        git(clone, "clone", "-q", "--shared", ".", str(root))
        repository, chance = Repository(root), random.Random(f"{seed} {clone.name}")
        places = repository.referenced()
        chosen = choose(places, count, chance)
        for thing in chosen:
            repository.make_stale(thing, delete=chance.random() < 0.5)
        (root / "constraints/gc").mkdir(parents=True, exist_ok=True)
        (root / "constraints/gc/stale.yaml").write_text("checks: x\nbuiltin: stale-references\n")
        found = findings(root)
    for thing in chosen:
        word = posixpath.basename(thing.name)
        hit = any((file, line) in places[thing] and word in said for file, line, said in found)
        yield thing, hit, "{}:{}".format(*min(places[thing]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=10, help="changes in each repository")
    args = parser.parse_args()
    seeded, found = Counter[str](), Counter[str]()
    for clone in args.clones:
        for thing, hit, place in trial(clone.resolve(), args.seed, args.count):
            seeded.update([thing.kind, "all"])
            found.update([thing.kind, "all"] * hit)
            if not hit:
                sys.stdout.write(f"missed in {clone.name}: {thing.kind} {thing.name}, at {place}\n")
    sys.stdout.writelines(f"{kind}: {found[kind]} of {seeded[kind]}\n" for kind in sorted(seeded))


if __name__ == "__main__":
    main()
