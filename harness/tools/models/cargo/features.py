"""Which features of a package a call turns on, and so which files it builds."""

import posixpath
import re

from harness.errors import Place
from harness.formats.documents import Document, as_dict, as_strings
from harness.formats.remedy import AddFlag
from harness.repo.scans import of_file
from harness.repo.tree import Tree, inside, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Answer, Reaction, first
from harness.tools.comments import source
from harness.tools.logic import MAYBE, NO, YES
from harness.tools.models.cargo.workspace import CargoCheck, manifest, module_files
from harness.tools.paths import folder_of, line_at

_SYSTEMS = {"Windows": "windows", "macOS": "macos"}
_EACH_IN_TURN = ("--each-feature", "--feature-powerset")
_TOKEN = r'\w+\s*=\s*"[^"]*"|\w+\s*\(?|\)'
_FILE_CONDITION = lazy(r"(?m)^#!\[cfg\(([^\]]*)\)\]")
_MODULE = lazy(r"(?m)^((?:#\[[^\]]*\]\s*)*)(?:pub\S* )?mod (\w+);")


class Features:
    def __init__(self, check: CargoCheck, package: Document) -> None:
        self._check, self._package = check, package
        args = check.args
        self._in_turn = args.has(*_EACH_IN_TURN) or "test-all-features" in args.operands
        self._computed = COMPUTED in "".join(check.call.args)
        named = " ".join(args.listed("-F", "--features")).split()
        own = f"{package.get('package', 'name')}/"
        waiting = [name.removeprefix(own) for name in named]
        waiting += [] if args.has("--no-default-features") else ["default"]
        self._on: set[str] = set()
        while waiting:
            if (name := waiting.pop().partition("/")[0]) not in self._on:
                self._on.add(name)
                waiting += as_strings(package.get("features", name))

    def has(self, name: str) -> float:
        if name in self._on or self._check.args.has("--all-features") or self._in_turn:
            return YES
        # Cargo turns on what any package that it builds asks for.
        asked = _asked_for(self._check.tree, str(self._package.get("package", "name")))
        implied = as_dict(self._package.get("features"))
        reachable = name in asked or any(name in as_strings(implied.get(each)) for each in asked)
        return MAYBE if reachable or self._computed else NO

    def holds(self, condition: str) -> float:
        """For the text inside `cfg(...)`."""
        stack: list[tuple[str, list[float]]] = [("all", [])]
        for token in re.findall(_TOKEN, condition):
            if token.endswith("("):
                stack.append((token[:-1].strip(), []))
            elif token != ")":
                stack[-1][1].append(self._predicate(re.sub(r'[\s"]', "", token)))
            elif len(stack) > 1:
                word, values = stack.pop()
                value = max(values, default=NO) if word == "any" else min(values, default=YES)
                # A run for each feature also has runs without it.
                negated = YES if self._in_turn else 1 - value
                stack[-1][1].append(negated if word == "not" else value)
        return min(stack[0][1], default=YES)

    def unless_built(self, condition: str, place: Place) -> Answer | None:
        holds = self.holds(condition)
        if holds == YES or (holds == MAYBE and "feature" not in condition):
            return None
        shown = " ".join(condition.split())
        why = f"This call {'does' if holds == NO else 'may'} not build `{shown}`."
        fix = AddFlag("--all-features") if "feature" in shown else "Add a run where that holds."
        reaction = Reaction.SKIPS if holds == NO else Reaction.UNKNOWN
        return Answer(reaction, why, fix, place, kind="tests")

    def _predicate(self, text: str) -> float:
        env = self._check.call.env
        key, _, value = text.partition("=")
        system = _SYSTEMS.get(env.get("RUNNER_OS", ""), "linux")
        family = "windows" if system == "windows" else "unix"
        if key == "feature":
            return self.has(value)
        if key in ("test", "true") or key in env.get("RUSTFLAGS", "").split():
            return YES
        if self._check.args.has("--target") or COMPUTED in env.get("RUNNER_OS", ""):
            return MAYBE
        if key in ("unix", "windows", "target_family", "target_os"):
            return float((value or key) in (system, family))
        if key == "miri":
            return float("miri" in self._check.args.operands)
        if key == "target_arch" and value.startswith("wasm"):
            return NO
        return NO if key in ("false", "FALSE", "never") else MAYBE


@per_tree
def _asked_for(tree: Tree, package: str) -> set[str]:
    """The features of a package that the manifests which depend on it name."""
    name = re.escape(package)
    found: set[str] = set()
    for path in (path for path in tree.files if path.endswith("Cargo.toml")):
        text = source(tree, path)
        found.update(re.findall(rf'"{name}\??/([\w-]+)"', text))
        for listed in re.findall(rf"\b{name}(?:\]| *= *\{{)[^\[}}]*features *= *\[([^\]]*)", text):
            found.update(re.findall(r'"([\w-]+)"', listed))
    return found


@per_tree
def features_of(tree: Tree, check: CargoCheck, package: Document) -> Features:
    return Features(check, package)


def not_built(check: CargoCheck, path: str) -> Answer | None:
    """Why a file of a selected package is not compiled."""
    tree = check.tree
    if (package := manifest(tree, folder_of(path))) is None or path not in tree:
        return None
    features = features_of(tree, check, package)
    reason = first(features.unless_built(*each) for each in _conditions(tree, path))
    module = path.removesuffix(".rs").removesuffix("/mod")
    return reason or _not_declared(tree, features, module, folder_of(package.path))


@of_file
def _conditions(text: str, path: str) -> list[tuple[str, Place]]:
    own = _FILE_CONDITION.finditer(text) if "#![cfg(" in text else ()
    return [(match[1], line_at(path, text, match.start())) for match in own]


@per_tree
def _not_declared(tree: Tree, features: Features, module: str, top: str) -> Answer | None:
    """A module is built only if each `mod` line on the way from the crate's root is."""
    above, name = posixpath.split(module)
    if top in (above, module) or name in ("lib", "main", "bin") or above.endswith("src/bin"):
        return None
    parents = [path for path in module_files(above) if path in tree]
    declared = [found for path in parents if (found := modules_of(tree, path).get(name))]
    reasons = [features.unless_built(*found) for found in declared]
    if reasons and all(reasons):
        return reasons[0]
    if parents and not declared and inside(above, posixpath.join(top, "src")):
        # A macro or a `path` attribute may take it in from anywhere near.
        near = [*parents, *tree.under(above), posixpath.join(top, "Cargo.toml")]
        code = re.sub(r"//.*", "", "".join(source(tree, path) for path in near))
        word = re.escape(name)
        if not re.search(rf"mod (r#)?{word}\b|{word}(\.rs|/)|mod \$|automod", code):
            why = f"No `mod {name};` takes these files into their crate."
            return Answer(Reaction.SKIPS, why, f"Declare the module in {parents[0]}.", kind="tests")
    return _not_declared(tree, features, above, top)


@of_file
def modules_of(text: str, path: str) -> dict[str, tuple[str, Place]]:
    """For each module that a file declares, its `cfg` conditions and where they stand."""
    found: dict[str, tuple[str, Place]] = {}
    for match in _MODULE.finditer(text) if "mod " in text else ():
        conditions = ",".join(re.findall(r"#\[cfg\(([^\]]*)\)\]", match[1]))
        # A module that is declared twice has one form for each case.
        conditions *= match[2] not in found
        found[match[2]] = conditions, line_at(path, text, match.start())
    return found
