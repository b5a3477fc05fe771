"""Python modules, test ids, and the names of functions, classes and constants."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache, cached_property

from harness.gc.definitions import DEFINITION
from harness.gc.files import CODE_SUFFIXES, FOREIGN, absent_on_purpose, all_source, text_of
from harness.gc.rules.references.mentions import Mention, Stale
from harness.gc.rules.references.past import Past, new_name
from harness.gc.rules.references.paths import MADE_UP
from harness.repo.history import Patch, literal

RECENT_COMMITS = 60
MAX_SEARCHES = 25  # of older history, for one name each

_CODE = [f"*{suffix}" for suffix in CODE_SUFFIXES]
_SYMBOL = re.compile(r"[~@.]?((?:[A-Za-z_]\w*(?:\.|::|#))*)([A-Za-z_]\w{3,})(\(.*\))?")
_TEST_ID = re.compile(r"([\w./-]+\.\w+)((?:::\w+)+)")
_DOTTED = re.compile(r"(?:^~?|.*\bpython3? -m )(\w+(?:\.\w+)+)(?:\(.*\)$|$| )")
_SIDE_CODE = re.compile(r"(?:^|/)_*(?:tests?|examples?|docs?\w*|bench\w*)_*/|[._](?:test|spec)\.")
_OPEN_MODULE = re.compile(r"import \*|def __getattr__|globals\(\)|locals\(\)|sys\.modules|__path__")

Removal = tuple[Patch, str]  # with the line that defined the name


class Symbols:
    def __init__(self, past: Past) -> None:
        self._past = past
        self._tree = past.tree
        self._searches = 0
        self._search, self._in_use = cache(self._search_history), cache(self._search_source)

    def stale(self, mention: Mention) -> Iterator[Stale]:
        if "::" in mention.text:
            for match in _TEST_ID.finditer(mention.text):
                yield from self._test_id(mention, match)
        dotted = _DOTTED.match(mention.text)
        ours = dotted and dotted[1].partition(".")[0] in self._packages
        if dotted and ours and (stale := self._python(mention.part(dotted.start(1), dotted[1]))):
            yield stale
            return
        if mention.kind == "code" and (symbol := _SYMBOL.fullmatch(mention.text)):
            plain = symbol[2].isalpha() and symbol[2].islower() and not symbol[3]
            if not plain:
                yield from self._symbol(mention.part(symbol.start(2), symbol[2]))

    def _test_id(self, mention: Mention, match: re.Match[str]) -> Iterator[Stale]:
        readings = mention.document.readings(match[1]).values()
        path = next((path for path in readings if path in self._tree), None)
        if not path or not (text := text_of(self._tree, path)):
            return
        for word in re.finditer(r"\w+", match[2]):
            if not _has_word(text, word[0]):
                named = mention.part(match.start(2) + word.start(), word[0])
                yield from filter(None, [self._missing_from(named, word[0], path)])
                return

    def _missing_from(self, mention: Mention, name: str, path: str) -> Stale | None:
        document = mention.document
        removal = self._recent.get(name)
        if not removal or removal[0].path != path:
            removal = self._search(name, path)
        if removal and (mention.kind == "python" or self._named_before(mention, name, removal)):
            return self._removed(mention, name, removal)
        claimed = document.audience == "agent" and not MADE_UP.search(name)
        if claimed and not document.imagines(mention.offset):
            return Stale(mention, f"{path} has no '{name}'.")
        return None

    def _named_before(self, mention: Mention, name: str, removal: Removal) -> bool:
        return self._past.named_before(mention._replace(text=name), removal[0].step)

    @cached_property
    def _packages(self) -> dict[str, str]:
        """The folder of each Python package that can be imported by its own name."""
        files = [path for path in self._tree.files if path.endswith(".py")]
        folders = {posixpath.dirname(p) for p in files if p.endswith("/__init__.py")}
        tops = {f for f in folders if posixpath.dirname(f) not in folders}
        tops = {f for f in tops if not _SIDE_CODE.search(f) and not FOREIGN.search(f)}
        tops |= {p.partition("/")[0] for p in files if p.count("/") == 1} - {"src", "docs"}
        return {posixpath.basename(f): f for f in sorted(tops, key=len, reverse=True)}

    def _python(self, mention: Mention) -> Stale | None:
        top, *names = mention.text.split(".")
        path, tree = self._packages[top], self._tree
        if self._past.live_endings.matching(mention.text):
            return None  # a file's name, such as app.py
        for index, name in enumerate(names):
            module = f"{path}/__init__.py" if tree.is_dir(path) else f"{path}.py"
            path = f"{path}/{name}"
            if tree.is_dir(path) or f"{path}.py" in tree:
                continue
            text = text_of(tree, module)
            gone = next((p for p in (f"{path}.py", path) if p in self._past.gone), None)
            # A function may have taken the name of its old module, or a shim may stand for it.
            bound = gone and re.search(rf"(?<![\w.]){name}(?![\w.])|sys\.modules", text)
            if _has_word(text, name) and (bound or not gone):
                return None
            if self._past.live_endings.matching(path) or absent_on_purpose(tree, f"{path}.py"):
                return None  # compiled, or generated
            if gone:
                return self._module_gone(mention, ".".join([top, *names[: index + 1]]), gone)
            if _OPEN_MODULE.search(text) or (index == 0 and name in _NO_MEMBER):
                return None
            stale = self._missing_from(mention, name, module)
            # Code that says `app.state` too has a variable with the package's name.
            of_variable = stale and not stale.step and self._in_use(f"{top}.{name}")
            return None if of_variable else stale
        return None

    def _module_gone(self, mention: Mention, module: str, path: str) -> Stale | None:
        past, named = self._past, mention.part(0, module)
        step = past.gone[path]
        if not (mention.document.audience == "agent" or past.named_before(named, step)):
            return None
        root = path.removesuffix(".py")[: -len(module)]
        moved = (past.successor(path) or "").removesuffix(".py").removesuffix("/__init__")
        new = moved[len(root) :].replace("/", ".") if moved.startswith(root) else ""
        new = new if re.fullmatch(r"[\w.]+", new) else ""
        return Stale(named, f"The module '{module}' ({path}) {past.fate(path)}.", step, new)

    def _symbol(self, mention: Mention) -> Iterator[Stale]:
        name, history = mention.text, self._past.history
        removal = self._recent.get(name)
        deep = mention.document.audience == "agent" and not history.since
        if not (removal or deep) or self._in_use(name):
            return
        if not removal and self._searches < MAX_SEARCHES:
            self._searches += 1
            if commit := history.first_written(mention.document.path, name):
                removal = self._search(name, *history.files_with(commit, name, _CODE)[:20])
        if not removal or not (mention.own or not _SIDE_CODE.search(removal[0].path)):
            return
        if self._named_before(mention, name, removal):
            yield self._removed(mention, name, removal)

    def _removed(self, mention: Mention, name: str, removal: Removal) -> Stale:
        patch, line = removal
        new = new_name(patch, line, name)
        new = new if new and _has_word(text_of(self._tree, patch.path), new) else ""
        fate = f"renamed to '{new}' in" if new else "removed from"
        fixed = re.sub(rf"\b{name}\b", new, mention.text) if new else ""
        return Stale(mention, f"'{name}' was {fate} {patch.path} {patch.step}.", patch.step, fixed)

    @cached_property
    def _recent(self) -> dict[str, Removal]:
        """The definitions that recent commits took out of a file."""
        found: dict[str, Removal] = {}
        for patch in self._past.history.patches(_CODE, RECENT_COMMITS):
            for name, line in _definitions(patch):
                found.setdefault(name, (patch, line))
        return found

    def _search_history(self, name: str, *files: str) -> Removal | None:
        if not files or self._searches >= MAX_SEARCHES:
            return None
        self._searches += 1
        patches = self._past.history.patches([*map(literal, files)], 5, name)
        found = ((p, line) for p in patches for word, line in _definitions(p) if word == name)
        return next(found, None)

    def _search_source(self, name: str) -> bool:
        """Whether any code or setting still has this word. Its old file is the likeliest."""
        old_file = text_of(self._tree, self._recent[name][0].path) if name in self._recent else ""
        return _has_word(old_file, name) or _has_word(all_source(self._tree), name)


_NO_MEMBER = {"py", "md", "toml", "json", "yaml", "yml", "ini", "cfg", "txt", "log", "db", "sh"}
_NO_MEMBER |= {"com", "org", "io", "dev", "js", "ts", "exe", "lock", "html", "rst", "service"}


def _definitions(patch: Patch) -> Iterator[tuple[str, str]]:
    for line in patch.lines("-"):
        if match := DEFINITION.match(line):
            yield match[match.lastindex or 0], line


def _has_word(text: str, word: str) -> bool:
    """Several times as fast as a regular expression, on a whole code base."""
    at = text.find(word)
    while at >= 0:
        around = text[max(at - 1, 0) : at] + text[at + len(word) : at + len(word) + 1]
        if not any(letter.isalnum() or letter == "_" for letter in around):
            return True
        at = text.find(word, at + 1)
    return False
