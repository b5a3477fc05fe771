"""Group reflections in which a change to one place was answered by a change to another."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from harness.formats.globs import literal_glob
from harness.propose.lessons.passages import whole_text
from harness.records.reflection_writer import answered_in, paths_of
from harness.records.reflections import Reflection
from harness.repo.tree import ancestors
from harness.text.words import terms

MAX_FILES = 5  # on each side of one reflection

# Words with which people ask for a file, by a word in its path.
_ASKS = {
    r"changelog|changes|news|history|changeset": "changelog changeset release note entry",
    r"migrat|alembic|versions|\.sql$": "migration makemigrations alembic",
    r"locale|i18n|lang|translation|messages": "translation locale string",
    r"\.pb\.|_pb2|gen|schema|openapi|swagger|mock|snap": "generate generator codegen stale sync",
    r"lock|\.sum$": "generate stale lock sync tidy",
    r"docs?/|readme": "docs documentation document readme",
    r"test|spec": "test",
    r"env|example|sample": "env example sample",
}
_PLAIN = frozenset(terms("src lib app py ts js tsx go rs md json yaml yml txt toml index main"))


class Pairing(NamedTuple):
    cause: str  # a glob
    effects: tuple[str, ...]
    members: list[int]  # by position in the list of reflections


def names_file(words: str, path: str) -> bool:
    """Whether a comment asks for this file, by its name or by what it is."""
    asking = " ".join(said for sign, said in _ASKS.items() if re.search(sign, path, re.I))
    said = set(terms(words))
    return not said.isdisjoint({*terms(f"{re.sub(r'[0-9]+', ' ', path)} {asking}")} - _PLAIN)


def sides(entry: Reflection) -> tuple[list[str], list[str]]:
    """The files that were commented on, and the others that the answer changed."""
    paths = [path.removeprefix("./") for path in paths_of(entry)]
    answer = [path.removeprefix("./") for path in answered_in(entry)]
    if not answer and not entry.fields.get("bad"):
        answer = paths[1:]
    causes = [path for path in paths if path not in answer]
    return causes[:MAX_FILES], answer[:MAX_FILES]


def group_by_files(entries: Sequence[Reflection]) -> list[Pairing]:
    """The narrowest pair of globs that explains most reflections comes first."""
    buckets: dict[tuple[str, str], dict[int, tuple[str, str]]] = defaultdict(dict)
    widths: dict[tuple[str, str], int] = {}
    for index, entry in enumerate(entries):
        causes, answers = sides(entry) if "paths" in entry.fields else ((), ())
        for cause, answer in ((cause, answer) for cause in causes for answer in answers):
            for wide, one in enumerate(_globs(cause)):
                for wider, other in enumerate(_globs(answer)):
                    if not (_overlap(one, answer) or _overlap(other, cause)):
                        buckets[one, other].setdefault(index, (cause, answer))
                        widths.setdefault((one, other), wide + wider)
    found: list[Pairing] = []
    taken: set[int] = set()
    for pair in sorted(buckets, key=lambda pair: (-len(buckets[pair]), widths[pair], pair)):
        members = {index: files for index, files in buckets[pair].items() if index not in taken}
        asked = (names_file(whole_text(entries[i]), files[1]) for i, files in members.items())
        # The very same two files each time need no words.
        if len(members) > 1 and (sum(asked) * 3 >= len(members) or not widths[pair]):
            taken.update(members)
            cause, effect = _made_from(pair, members.values())
            always = set.intersection(*(set(sides(entries[i])[1]) for i in members))
            others = sorted(always - {answer for _, answer in members.values()})
            found.append(Pairing(cause, (effect, *map(anchored, others)), list(members)))
    return found


def anchored(path: str) -> str:
    return literal_glob(path) if "/" in path else f"/{literal_glob(path)}"


def _ending(path: str) -> str:
    return re.sub(r"^\.?[^.]*", "", posixpath.basename(path))


def _globs(path: str) -> Iterator[str]:
    """The file; then its kind in its folder, its name and its kind in the folders above."""
    yield anchored(path)
    folder, name = posixpath.split(literal_glob(path))
    last = posixpath.splitext(name)[1]
    for ending in dict.fromkeys([_ending(name), last]):
        yield f"{folder}/*{ending}"
    for above in ancestors(folder)[1:]:
        yield posixpath.join(above, "**", name)
        yield posixpath.join(above, "**", posixpath.basename(folder) or "*", f"*{last}")
    for above in ancestors(folder)[:-1]:
        yield from (f"{above}/**/*{ending}" for ending in dict.fromkeys([_ending(name), last]))


def _overlap(glob: str, path: str) -> bool:
    return glob in _globs(path)


def _made_from(pair: tuple[str, str], files: Iterable[tuple[str, str]]) -> tuple[str, str]:
    """Where `a.pb.go` is made from `a.proto`, so is each of its kind."""
    [(cause, answer), *others] = files
    stems = [posixpath.basename(path).removesuffix(_ending(path)) for path in (cause, answer)]
    is_made = stems[1].startswith(stems[0]) and re.search(r"\.pb\.|_pb2|[._]gen", answer)
    if "*" in "".join(pair) or not is_made or any(each != (cause, answer) for each in others):
        return pair
    cause, answer = (re.sub(rf"/{re.escape(stems[0])}(?=[^/]*$)", "/*", each) for each in pair)
    return cause, answer
