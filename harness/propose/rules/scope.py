"""Where a learned rule holds: where the mistakes were made, less the code that has to make them."""

import posixpath
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from harness.check.import_paths import module_names
from harness.formats.globs import literal_glob, path_selector
from harness.formats.syntax import language_of
from harness.propose.examples.edits import Example
from harness.propose.examples.grammars import GRAMMARS, family_of, known_language
from harness.propose.examples.mistake import Mistake
from harness.propose.examples.shapes import Shape, segments
from harness.repo.tree import Tree, ancestors, per_tree
from harness.text.words import terms

_PLAIN_NAMES = ("index", "main", "mod", "lib", "__init__")
_PLAIN_FOLDERS = frozenset(terms("src lib app pkg packages"))
_LIBRARY = re.compile(
    r"\b(librar(y|ies)|lib code|production|prod code|outside (of )?tests?)\b", re.I
)
_PROGRAM = re.compile(r"\b(librar(y|ies)|lib|main|binary|cmd|cli)\b", re.I)
_TESTS = {language: path_selector(grammar.tests) for language, grammar in GRAMMARS.items()}
_DEFINES = r"\b(?:def|class|function|const|fn|func|struct|type|trait|macro_rules!)\s+{}\b"


class Scope(NamedTuple):
    folder: str
    paths: tuple[str, ...]  # for the constraint
    in_tests: bool = False
    named: bool = False  # the reviewers say that it holds here and not everywhere


class Wrapper(NamedTuple):
    name: str  # as a sentence gives it
    files: tuple[str, ...]  # empty when it is not the repository's own


def is_test(path: str) -> bool:
    language = known_language(path)
    return bool(language and _TESTS[language](path))


def scope_of(tree: Tree, examples: Sequence[Example]) -> Scope:
    files = sorted({example.path for example in examples if example.path})
    grammar = GRAMMARS[next(example.language for example in examples if example.language)]
    said = " ".join(example.said for example in examples)
    if not files:
        return Scope("", (), in_tests=True)
    shared = posixpath.commonpath([posixpath.dirname(path).lstrip("/") for path in files])
    folder = next(filter(tree.is_dir, ancestors(shared)))
    start = f"{literal_glob(folder)}/" * bool(folder)
    tests = [path for path in files if is_test(path)]
    if tests == files and not is_test(f"{folder}/x{posixpath.splitext(files[0])[1]}"):
        used = [glob for glob in grammar.tests if any(map(path_selector([glob]), files))]
        return Scope(folder, tuple(f"{start}**/" * bool(start) + g for g in used), True, True)
    kind = _shared_kind(files, folder)
    paths = [f"{start}**{kind}"]
    if not tests:
        paths += (f"!{glob}" for glob in _present(tree, grammar.tests, folder))
    for_programs = path_selector(grammar.programs)
    if _PROGRAM.search(said) and not any(map(for_programs, files)):
        paths += (f"!{glob}" for glob in _present(tree, grammar.programs, folder))
    own = set(terms(f"{posixpath.basename(folder)} {kind.partition('.')[0]}")) - _PLAIN_FOLDERS
    named = bool(_LIBRARY.search(said)) or not own.isdisjoint(terms(said))
    return Scope(folder, () if paths == ["**"] else tuple(paths), bool(tests), named)


def _shared_kind(files: Sequence[str], folder: str) -> str:
    """As in `/views.py`, `/*.service.ts` or `/handlers/**`, where all the files have that."""
    parents = {posixpath.dirname(path) for path in files}
    names = {posixpath.basename(path) for path in files}
    endings = {re.sub(r"^[^.]*", "", name) for name in names}
    if len(endings) == 1 and min(endings).count(".") > 1:
        return f"/*{literal_glob(min(endings))}"
    if len(parents) > 1 and len(names) == 1 and min(names).partition(".")[0] not in _PLAIN_NAMES:
        return f"/{literal_glob(min(names))}"
    inner = set.intersection(*({*p.removeprefix(folder).split("/")} for p in parents)) - {""}
    return f"/{literal_glob(min(inner))}/**" if inner else ""


def _present(tree: Tree, globs: Sequence[str], folder: str) -> list[str]:
    """Those that some file in the folder matches, and the usual one if it could lie there."""
    files = list(filter(known_language, tree.under(folder)))
    usual = globs[:1] if not folder or not globs[0].endswith("/") else ()
    return [glob for glob in globs if glob in usual or any(map(path_selector([glob]), files))]


def wrapper_of(tree: Tree, mistake: Mistake) -> Wrapper:
    """What the fix points to. A local variable is nothing to point to."""
    if not (fix := mistake.fix):
        return Wrapper("", ())
    examples = [edit.example for edit in mistake.edits]
    root = segments(fix.subject)[-1 if fix.kind == "import" else 0]
    if root in ("crate", "super"):
        root = segments(fix.subject)[1:2][0] if segments(fix.subject)[1:] else root
    texts = "\n".join(tree.text(each.path) for each in examples if each.path in tree)
    is_standard = root in sys.stdlib_module_names and re.search(
        rf"(?m)^(import|from) {root}\b", texts
    )
    is_standard = is_standard or re.search(
        rf'(?m)^\s*(import )?"([a-z]+/)?{re.escape(root)}"', texts
    )
    ours = () if is_standard or len(root) == 1 else homes_of(tree, root, mistake.edits[0].family)
    files = tuple(path for path in ours if path not in {each.path for each in examples})
    if (
        fix.kind == "root"
        and not files
        and not re.search(rf"(import|use|\").*\b{re.escape(root)}\b", texts)
    ):
        return Wrapper("", ())
    name = fix.subject.replace("/", ".") if mistake.edits[0].family == "python" else fix.subject
    if fix.kind == "name" and len(root) == 1 and name.count(".") > 1:
        name = name[2:]  # a receiver, as in `s.clock.Now`
    if fix.kind == "root" and files and files[0].endswith(".py") and _stem(files[0]) == root:
        name = min(module_names(tree, files[0]), key=len).replace("/", ".")
    return Wrapper(name + "()" * (fix.kind == "call" and name[-1].isalnum()), files)


def _stem(path: str) -> str:
    folder, name = posixpath.split(path)
    stem = name.partition(".")[0]
    return posixpath.basename(folder) if stem in _PLAIN_NAMES or path.endswith(".go") else stem


@per_tree
def _source_files(tree: Tree, family: str) -> list[str]:
    return [path for path in tree.files if family_of(path) == family and not is_test(path)]


@per_tree
def homes_of(tree: Tree, name: str, family: str) -> list[str]:
    """The files that are called so, or else those that define it."""
    files = _source_files(tree, family)
    named = [path for path in files if _stem(path).lower() == name.lower()]
    defines = re.compile(
        rf"(?m)^(?:\w\S* )*{_DEFINES.format(re.escape(name))}|^{re.escape(name)} ?[:=]"
    )
    return named or [p for p in files if name in (text := tree.text(p)) and defines.search(text)]


def exemptions(
    tree: Tree, scope: Scope, mistake: Mistake, wrapper: Wrapper, breaking: Collection[str]
) -> list[str]:
    """Globs for the wrapper, and for today's code that the rule is plainly not about."""
    examples = [edit.example for edit in mistake.edits]
    grammar = GRAMMARS[examples[0].language or ""]
    erred = {example.path for example in examples}
    added = (shape for edit in mistake.edits for shape in edit.added if shape.kind != "text")
    words = {*terms(" ".join(e.said for e in examples)), *_terms_of(added)} - _PLAIN_FOLDERS
    homes = [path for path in wrapper.files if path in breaking] or wrapper.files[:2]
    found = {own_glob(path, erred) for path in homes}
    others = set(breaking) - erred - set(homes)
    named = [path for path in others if (own := set(terms(_stem(path)))) and own <= words]
    for path in others:
        top = path.partition("/")[0]
        is_program = path_selector(grammar.programs)
        if named == [path]:  # several are no one home of it
            found.add(own_glob(path, erred))
        elif is_program(path) and not any(map(is_program, erred)):
            found.update(f"**/{g}" for g in grammar.programs if path_selector([g])(path))
        elif not scope.folder and all(erred) and top not in {p.partition("/")[0] for p in erred}:
            found.add(f"{literal_glob(top)}/**" if tree.is_dir(top) else f"/{literal_glob(top)}")
    covers = path_selector(scope.paths or ["**"])
    reach = [path for path in {*homes, *breaking} if covers(path)]
    return sorted(glob for glob in found if any(map(path_selector([glob]), reach)))


def _terms_of(shapes: Iterable[Shape]) -> list[str]:
    return terms(" ".join(shape.subject for shape in shapes))


def own_glob(path: str, erred: Collection[str]) -> str:
    """A package goes by its folder."""
    folder = posixpath.dirname(path)
    is_package = folder and _stem(path) == posixpath.basename(folder) and language_of(path)
    if is_package and not any(each.startswith(f"{folder}/") for each in erred):
        return f"{literal_glob(folder)}/**"
    return literal_glob(path) if folder else f"/{literal_glob(path)}"
