"""The Go toolchain: go vet, go test, gofmt and govulncheck, with their usual wrappers."""

import re
from collections.abc import Hashable, Sequence
from functools import cached_property

from harness.formats.remedy import AddFlag, RemoveFlag
from harness.repo.scans import of_text
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    Check,
    Reaction,
    cached_method,
    first,
    prints,
    rewrites,
    rule_off,
    skips,
)
from harness.tools.frameworks.model import Test
from harness.tools.linter import Linter
from harness.tools.logic import NO, search
from harness.tools.models.go_packages import Packages, idle_main, module_file
from harness.tools.paths import folder_of
from harness.tools.settings import Setting, computed
from harness.tools.spec_registry import built_in
from harness.tools.suite import Runner, unless_selected

_GOTESTSUM = "-f --format --junitfile --jsonfile --packages --post-run-command --max-fails"
_ANALYZERS = """
    appends asmdecl assign atomic bools buildtag cgocall composites copylocks defers directive
    errorsas framepointer httpresponse ifaceassert loopclosure lostcancel nilfunc printf shift slog
    sigchanyzer stdmethods stdversion stringintconv structtag testinggoroutine tests timeformat
    unmarshal unreachable unsafeptr unusedresult
"""
ANALYZERS = frozenset(_ANALYZERS.split())
_COMPARE = "Follow it with `git diff --exit-code`."


def recognise(call: Call, tree: Tree) -> list[Check]:
    words = list(call.args)
    if call.program in ("gotestsum", "gotest"):
        words = _test_words(call)
    args = _arguments(words)
    if args.has("--h", "--help", "--version"):
        return []
    if folder := args.value("--C"):
        moved = join(call.cwd, folder)
        call = call._replace(cwd=COMPUTED if moved is None else moved)
    if call.program in ("gofmt", "gofumpt", "goimports"):
        return [Gofmt("gofmt", call, tree, args)] if args.operands or call.handed else []
    if call.program == "govulncheck":
        return [Govulncheck("govulncheck", call, tree, args)]
    commands = {"vet": ("go-vet", Vet), "test": ("go-test", GoTest), "fmt": ("gofmt", GoFmt)}
    if not args.operands or args.operands[0] not in commands or args.has("--n"):
        return []
    tool, kind = commands[args.operands.pop(0)]
    return [] if args.has("--c", "--list") else [kind(tool, call, tree, args)]


def _arguments(words: Sequence[str]) -> Arguments:
    """Go takes `-name` and `--name` alike, and passes what follows `-args` to the tests."""
    words = words[: words.index("-args")] if "-args" in words else words
    spelled = [re.sub(r"^--?(?=\w)", "--", word) for word in words]
    return Arguments(spelled, built_in("go-vet").takes_value)


def _test_words(call: Call) -> list[str]:
    if call.program == "gotest":
        return ["test", *call.args]
    args = Arguments(call.args, _GOTESTSUM.split())
    if args.has("--raw-command", "--version", "--help") or args.operands[:1] == ["tool"]:
        return []
    packages = " ".join(args.values("--packages")).split() + args.operands
    return ["test", *args.rest, *(packages or ([] if args.rest else ["./..."]))]


class PackageCheck(Linter):
    @cached_property
    def packages(self) -> Packages:
        default = [] if self.call.handed else ["."]
        tags = self.args.values("--tags") + ["race"] * self.args.has("--race")
        return Packages(self.call, self.tree, self.operands or default, tags)

    def miss(self, path: str) -> Answer | None:
        return self.packages.miss(path)


class Vet(PackageCheck):
    def outcome(self) -> Answer:
        if self.args.has("--fix"):
            return rewrites("go vet -fix repairs what it can and exits 0.", RemoveFlag("-fix"))
        if self.args.has("--json"):
            return prints("go vet -json exits 0 whatever it finds.", RemoveFlag("-json"))
        return FAILS

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        if rule not in ANALYZERS or self.args.has("--vettool", "--json"):
            return self.cannot_tell(rule)
        flags = {name[2:]: value != "false" for name, value in self.args.options}
        chosen = any(flags.get(name) for name in ANALYZERS)
        if flags.get(rule, not chosen):
            return None
        fix = RemoveFlag(f"-{rule}=false") if rule in flags else AddFlag(f"-{rule}")
        return rule_off(f"The call's flags leave out `{rule}`.", fix)


class GoTest(Runner, PackageCheck):
    manifest = "go.mod"
    looks_like_test = re.compile(r"_test\.go$")
    defines_tests = r"(?m)^func Test\w*\(\w+ \*testing\.T\)"
    selecting_variables = ("GOFLAGS", "GOOS", "GOARCH", "CGO_ENABLED", "RUNNER_OS")

    def outcome(self) -> Answer:
        if (pattern := self.args.value("--run")) in ("^$", "^$$", "NONE", "XXX", "xxx"):
            return skips("-run matches no test, so none is run.", RemoveFlag(f"-run {pattern}"))
        if self.args.value("--count") == "0":
            return skips("With -count=0, no test is run.", RemoveFlag("-count=0"))
        return FAILS

    def flag(self, *flags: str, every: bool = False) -> Setting | None:
        """GOFLAGS holds more options."""
        stored = _arguments(self.call.env.get("GOFLAGS", "").split()).options
        for name, value in reversed(stored + self.args.options):
            if name in flags:
                return Setting(name[1:], True if value is None else value)
        return None

    def uncollected(self, path: str) -> Answer | None:
        if not path.endswith("_test.go"):
            return skips("Go looks for tests only in files named *_test.go.", "Rename the files.")
        return self.packages.miss(path)

    def source_miss(self, path: str) -> Answer | None:
        same = module_file(self.tree, folder_of(path)) == module_file(self.tree, self.call.cwd)
        return None if same else self.packages.folder_miss(folder_of(path))

    def tests_to_try(self, path: str) -> Sequence[Test]:
        if not self.flag("--run", "--skip"):
            return ()
        return [Test(path, name) for name in _test_names(self.tree, path) if name != "TestMain"]

    def deselected(self, test: Test) -> Answer | None:
        names = [name.replace(" ", "_") for name in (*test.groups, test.name)]
        if wanted := self.flag("--run"):
            found = max(_matches(each, names) for each in _alternatives(str(wanted.value)))
            if reason := unless_selected(found, wanted):
                return reason._replace(kind="")  # a file that -run leaves out always fails a change
        if (unwanted := self.flag("--skip")) and unwanted.value:
            # A pattern for a subtest leaves its parent running.
            whole = [each for each in _alternatives(str(unwanted.value)) if len(each) <= len(names)]
            found = max((_matches(each, names) for each in whole), default=NO)
            if reason := unless_selected(1 - found, unwanted):
                return reason
        short = self.flag("--short")
        if short and short.on and any(o.condition == "testing.Short()" for o in test.obstacles):
            return unless_selected(NO, short)
        return None

    def leaves_out(self, test: Test) -> Answer | None:
        main = self._idle_main(folder_of(test.path))
        return super().leaves_out(test) or (main and main._replace(reaction=Reaction.SKIPS))

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        main = self._idle_main(folder_of(path)) if path.endswith("_test.go") else None
        return main or self.cannot_tell(rule)

    @cached_method
    def _idle_main(self, folder: str) -> Answer | None:
        tests = (p for p in self.tree.under(folder) if p.endswith("_test.go"))
        own = (path for path in tests if folder_of(path) == folder and not self.uncollected(path))
        return first(idle_main(self.tree, path) for path in own)

    def selection(self) -> Hashable:
        tests = filter(self.looks_like_test.search, self.tree.files)
        return super().selection(), tuple(path for path in tests if idle_main(self.tree, path))

    def reads(self, path: str) -> bool:
        return self.overall().reaction is not Reaction.SKIPS and super().reads(path)


@of_text
def _test_names(text: str) -> list[str]:
    return re.findall(r"^func ((?:Test|Example|Fuzz)\w*)", text, re.M)


def _alternatives(pattern: str) -> list[list[str]]:
    """Go splits a pattern at `|`, then at `/` into one for each level, but not within brackets."""
    outside = r"(?![^(\[]*[)\]])"
    return [re.split(f"/{outside}", each) for each in re.split(rf"\|{outside}", pattern)]


def _matches(levels: list[str], names: list[str]) -> float:
    return min(search(pattern, name) for pattern, name in zip(levels, names, strict=False))


class Govulncheck(PackageCheck):
    def outcome(self) -> Answer:
        form = "json" if self.args.has("--json") else self.args.value("--format") or "text"
        if form == "text":
            return FAILS
        why = f"govulncheck exits 0 whatever it finds when its format is {form}."
        flag = "-json" if self.args.has("--json") else f"-format {form}"
        fix = RemoveFlag(flag, say="Use the text format.")
        return computed(self.args, "--format") or prints(why, fix)

    def miss(self, path: str) -> Answer | None:
        if path.endswith("_test.go") and not self.args.has("--test"):
            return skips("govulncheck leaves tests out.", AddFlag("-test"))
        return super().miss(path)


class GoFmt(PackageCheck):
    """`go fmt` is `gofmt -l -w` on every file of the packages, whatever its build tags."""

    def outcome(self) -> Answer:
        return rewrites("go fmt repairs the files and exits 0.", _COMPARE)

    def miss(self, path: str) -> Answer | None:
        return self.packages.folder_miss(folder_of(path)) and super().miss(path)


class Gofmt(Linter):
    """gofumpt and goimports count, because each also makes every change that gofmt makes."""

    def __init__(self, tool: str, call: Call, tree: Tree, args: Arguments) -> None:
        super().__init__(tool, call, tree, args)
        self.quiet = args.has("--l", "--d")

    def outcome(self) -> Answer:
        program = self.call.program
        if self.args.has("--w"):
            return rewrites(f"{program} -w repairs the files and exits 0.", _COMPARE)
        if self.args.has("--d") and program == "gofmt" and self._go_minor() >= 26:
            return FAILS
        fix = f'Test its output: test -z "$({program} -l .)"'
        if self.args.has("--d"):
            return prints(f"{program} -d exits 0 on a difference before Go 1.26.", fix)
        return prints(f"{program} prints what it finds and exits 0.", fix)

    def _go_minor(self) -> int:
        text = self.tree.read(module_file(self.tree, self.call.cwd) or "") or ""
        minors = re.findall(r"^(?:go |toolchain go)1\.(\d{1,3})", text, re.M)
        return max(map(int, minors), default=0)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        return ["CI uses the Go version that go.mod names."] if self.args.has("--d") else []
