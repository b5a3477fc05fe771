"""What the search needs of a linter."""

import json
import os
import posixpath
import re
import shutil
import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from harness.audit.run import assessor_for
from harness.propose.context import ProposalContext
from harness.propose.examples.edits import Example
from harness.propose.examples.samples import Sample, in_place
from harness.propose.lessons.evidence import OLD_VIOLATION
from harness.propose.proposal import Backtest, Changes, NotProposed
from harness.propose.rules.backtest import MAX_SUPPRESSED, Tested, with_comments
from harness.propose.rules.scope import Scope
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.repo.process import Environment, run_program
from harness.repo.temporary import temporary_folder
from harness.tools.paths import find_up

BROKEN = ""  # the rule of a finding that says that a file does not compile


class Finding(NamedTuple):
    file: str
    line: int
    rule: str
    message: str = ""


class About(NamedTuple):
    """A rule, as its linter describes it."""

    name: str
    what: str = ""
    why: str = ""


def find_program(root: Path, name: str) -> str | None:
    """The repository's own copy first, since its version is the one that CI runs."""
    own = [str(root / folder) for folder in (".venv/bin", "node_modules/.bin")]
    folders = [*own, os.environ.get("PATH", ""), os.path.dirname(sys.executable)]
    return shutil.which(name, path=os.pathsep.join(folders))


class Linter(ABC):
    tool: ClassVar[str]  # the id of its spec
    name: ClassVar[str]
    program: ClassVar[str]
    family: ClassVar[str]  # of languages
    homes: ClassVar[tuple[str, ...]] = ()  # it runs in the nearest folder with one of these files
    # Regular expressions: for rules that fire on nearly any code, and those that tests may break.
    incidental: ClassVar[str]
    not_for_tests: ClassVar[str] = "$^"
    of_fragments: ClassVar[str] = "$^"  # rules that fire because an example stands alone
    suppression: ClassVar[str] = ""  # a comment for the line above
    names_the_fault: ClassVar[bool] = False  # so that an id needs "no-" before a rule's name

    def __init__(self, context: ProposalContext, path: str) -> None:
        self.context, self.tree = context, context.tree
        if not (found := find_program(self.tree.root, self.program)):
            raise self.not_backtested(f"{self.program} is not installed")
        self._program = found
        self.home = find_up(self.tree, posixpath.dirname(path), self.homes) if self.homes else None
        self.folder = posixpath.dirname(self.home or "")
        # A linter that has failed or run out of time would do so for every lesson of the run.
        if failure := self.tree.memo.get((Linter, self.tool, self.folder)):
            raise failure
        self.described = cache(self.about)

    @abstractmethod
    def findings(self, root: Path, files: Sequence[str], *, every_rule: bool) -> list[Finding]:
        """Under the config in `root`, or with every rule on. With no files, of all its files."""

    @abstractmethod
    def about(self, rule: str) -> About: ...

    @abstractmethod
    def enablings(self, constraint: Constraint, scope: Scope | None) -> Iterator[Changes]:
        """Edits that may turn the constraint's rules on, within a scope or everywhere."""

    def samples(self, examples: Sequence[Example], beside: str) -> Iterator[list[Sample]]:
        """Each way to make files of the examples, in the order in which to try them."""
        yield [sample for example in examples if (sample := in_place(self.tree, example))]

    def runs_file(self, path: str) -> bool:
        """Whether linting executes it. Code that a reviewer turned down is never put there."""
        return False

    def prepare(self, root: Path, files: Sequence[str]) -> None:  # noqa: B027
        """Mend the imports of files into which a bad example was put."""

    def suppressed(self, path: str, lines: Mapping[int, str]) -> str | None:
        """The file with each line's rules turned off for that line."""
        said = {n: self.suppression.format(rules, OLD_VIOLATION) for n, rules in lines.items()}
        return with_comments(self.tree, path, said)

    def guarded(
        self, constraint: Constraint, changes: Changes, found: Sequence[Finding]
    ) -> list[Finding]:
        """Those in files where CI would apply the constraint's rules, whatever its paths say."""
        everywhere = constraint._replace(paths=("**",))
        cells = assessor_for(Overlay(self.tree, changes)).assess(everywhere).cells
        files = {spot.path for spot, cell in cells.items() if not cell.seen}
        return [finding for finding in found if finding.file in files]

    def settle(
        self, constraint: Constraint, changes: Changes, found: Sequence[Finding], label: str
    ) -> Tested:
        """With today's violations suppressed."""
        if len(found) > MAX_SUPPRESSED:
            raise NotProposed(f"{label} has {len(found):,} violations today, too many to suppress.")
        settled = dict(changes)
        for path in Counter(finding.file for finding in found):
            own = [finding for finding in found if finding.file == path]
            lines = {
                f.line: ", ".join(sorted({o.rule for o in own if o.line == f.line})) for f in own
            }
            if path in changes or (text := self.suppressed(path, lines)) is None:
                raise NotProposed(f"{label} has a violation in {path} that cannot be suppressed.")
            settled[path] = text
        return Tested(constraint, settled, Backtest(label, 0, 0, len(found), len(found)))

    def not_backtested(self, why: str) -> NotProposed:
        failure = NotProposed(f"not backtested: {why}.", undecided=True)
        self.tree.memo[Linter, self.tool, getattr(self, "folder", None)] = failure
        return failure

    def run(self, root: Path, *args: str, env: Environment | None = None) -> tuple[str, str]:
        """Its output and its errors. It may run the repository's code."""
        seconds = self.context.settings.command_timeout
        with temporary_folder() as folder:
            words = ["sh", "-c", 'exec "$@" > "$0"', str(folder / "out"), self._program, *args]
            code, errors = run_program(words, root / self.folder, seconds, env or {})
            if code is None:
                raise self.not_backtested(f"{self.name} ran out of time, after {seconds:g} s")
            return (folder / "out").read_text(errors="replace"), errors

    def json(self, root: Path, *args: str, env: Environment | None = None) -> Any:
        output, errors = self.run(root, *args, env=env)
        try:
            return json.loads(output)
        except ValueError:
            raise self.failed(errors.replace(f"{root}/", "")) from None

    def failed(self, errors: str) -> NotProposed:
        said = " ".join(re.sub(r"(?im)^\W*(level=)?warn.*", "", errors).split())
        return self.not_backtested(f"{self.name} failed: {said[:300]}")

    def relative(self, root: Path, path: str) -> str:
        return Path(os.path.relpath(root / self.folder / path, root)).as_posix()
