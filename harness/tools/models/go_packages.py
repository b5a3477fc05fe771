"""Which Go files a list of package patterns reaches."""

import re
from collections.abc import Sequence

from harness.formats.remedy import AddFlag
from harness.repo.scans import of_file, of_text
from harness.repo.tree import Tree, inside, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Answer, Call, Reaction, cached_method, skips, unknown
from harness.tools.logic import NO, evaluate
from harness.tools.paths import find_up, folder_of, line_at, relative

_SYSTEMS = "aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris"
_SYSTEMS += " wasip1 windows zos"
_CHIPS = "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm"
_PLATFORM = lazy(
    rf"(?:_({_SYSTEMS.replace(' ', '|')}))?(?:_({_CHIPS.replace(' ', '|')}))?(?:_test)?\.go$"
)
_PASSED_OVER = lazy(r"(^|/)(testdata|vendor|[._][^/]*)(/|$)")
_MAIN = lazy(r"(?ms)^func TestMain\((\w+) \*testing\.M\) \{([^\n]*\}$|.*?^\})")
_BUILD = lazy(r"(?m)^//go:build (.*)")
_RUNNERS = {"Windows": "windows", "macOS": "darwin"}


def module_file(tree: Tree, folder: str) -> str | None:
    return find_up(tree, folder, ("go.mod",))


@of_text
def header(text: str) -> str:
    """A Go file up to its package clause."""
    match = re.search(r"^package\s", text, re.MULTILINE)
    return text[: match.start()] if match else text


@of_file
def idle_main(text: str, path: str) -> Answer | None:
    """Why the file's TestMain keeps the tests of its package from failing."""
    if "func TestMain(" not in text or not (main := _MAIN.search(text)):
        return None
    name, body = main[1], re.sub(r"//.*", "", main[2])
    if name == "_" or not re.search(rf"\b{name}\b", body):
        why = "TestMain never runs the tests of its package."
    elif re.search(rf"(?ms)^\t(?:_ = )?{name}\.Run\(\)\s.*^\tos\.Exit\(0\)", body):
        why = "TestMain exits 0 whatever the tests of its package find."
    else:
        return None
    place = line_at(path, text, main.start())
    fix = f"End the function at {place} with os.Exit(m.Run())."
    return Answer(Reaction.RULE_OFF, why, fix, place, kind="tests")


@per_tree
def _module_name(tree: Tree, module: str | None) -> str:
    name = re.search(r"^module\s+\"?([^\s\"]+)", tree.read(module or "") or "", re.M)
    return name[1] if name else ""


@per_tree
def import_paths(tree: Tree, cwd: str) -> list[str]:
    """What `go list ./...` prints in a folder."""
    module = module_file(tree, cwd)
    name, top = _module_name(tree, module), folder_of(module or "")
    folders = {folder_of(path) for path in tree.under(cwd) if path.endswith(".go")}
    return sorted(
        f"{name}/{relative(folder, top)}".rstrip("/")
        for folder in folders
        if name
        and module_file(tree, folder) == module
        and not _PASSED_OVER.search(relative(folder, cwd) or "")
    )


class Packages:
    def __init__(self, call: Call, tree: Tree, patterns: Sequence[str], tags: Sequence[str]):
        self._call, self._tree = call, tree
        self._words = list(patterns)
        flags = re.findall(r"-tags=(\S+)", call.env.get("GOFLAGS", ""))
        system = call.env.get("GOOS") or _RUNNERS.get(call.env.get("RUNNER_OS", ""), "linux")
        chip = call.env.get("GOARCH") or ("arm64" if system == "darwin" else "amd64")
        self._tags = {system, chip, "gc", *re.split(r"[,\s]+", ",".join([*tags, *flags]))}
        self._tags |= {"unix"} if system not in ("windows", "js", "wasip1", "plan9") else set()
        self._tags |= {"cgo"} if call.env.get("CGO_ENABLED") != "0" else set()

    def miss(self, path: str) -> Answer | None:
        miss = self.folder_miss(folder_of(path))
        if miss and path in (join(self._call.cwd, word) for word in self._words):
            miss = None
        if miss and self._call.handed:
            miss = self._call.handed(path)
        return miss or self._not_built(path)

    @cached_method
    def folder_miss(self, folder: str) -> Answer | None:
        own = module_file(self._tree, folder)
        if own != module_file(self._tree, self._call.cwd) and not self._in_workspace(own, folder):
            why = f"{own or 'The folder'} is not in the module that {self._call.program} runs in."
            return skips(why, "Run the command in each module's folder.")
        # A list from `go list` can be long, and names each package in full.
        top = relative(folder, folder_of(own or ""))
        if f"{_module_name(self._tree, own)}/{top}" in self._words:
            return None
        if any(self._reaches(word, folder, own) for word in self._words):
            return None
        if any(COMPUTED in word for word in self._words):
            why = f"The packages that {self._call.program} is given are computed at run time."
            return unknown(why, "Pass ./... instead.")
        if _PASSED_OVER.search(folder):
            why = "Go passes over testdata, vendor and folders that start with `_` or a dot."
            return skips(why, "Take those folders out of the constraint's `paths`.")
        where = f" in {self._call.cwd}/" if self._call.cwd else ""
        why = f"{self._call.program} is pointed only at {' '.join(self._words[:4])}{where}."
        return skips(why, AddFlag("./...", say="Pass ./... from the top of the module."))

    def _in_workspace(self, module: str | None, folder: str) -> bool:
        """Another module of a go.work is reached by its own folder or name, not by `./...`."""
        if module is None or find_up(self._tree, self._call.cwd, ("go.work",)) is None:
            return False
        starts = (self._start(word, module) for word in self._words)
        return any(start is not None and inside(start, folder_of(module)) for start in starts)

    def _start(self, word: str, module: str | None) -> str | None:
        """The folder that a pattern starts in."""
        stem = word.removesuffix("...").rstrip("/") or "."
        name = _module_name(self._tree, module)
        if name and inside(stem, name):
            return join(folder_of(module or ""), relative(stem, name) or ".")
        return folder_of(module or "") if word in ("all", "work") else join(self._call.cwd, stem)

    def _reaches(self, word: str, folder: str, module: str | None) -> bool:
        start = self._start(word, module)
        below = None if start is None else relative(folder, start)
        if below is None or not (word.endswith("...") or word in ("all", "work")):
            return below == ""
        return not _PASSED_OVER.search(below)

    def _not_built(self, path: str) -> Answer | None:
        name = path.rpartition("/")[2]
        match = _PLATFORM.search(name)
        needs = [tag for tag in match.groups() if tag and tag not in self._tags] if match else []
        text = header(self._tree, path)
        line = _BUILD.search(text)
        if line and evaluate(line[1], self._has_tag) == NO:
            why, place = f"This call does not build `{line[1]}`.", line_at(path, text, line.start())
        elif needs or name.startswith(("_", ".")):
            why, place = f"This call does not build files for {' '.join(needs) or 'any use'}.", None
        else:
            return None
        answer = unknown if COMPUTED in "".join(self._tags) else skips
        return answer(why, "Add a run with that GOOS, GOARCH or build tag.", place)

    def _has_tag(self, tag: str) -> float:
        return float(tag in self._tags or tag.startswith("go1."))
