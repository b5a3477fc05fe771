"""Try a `check` constraint on its examples and on today's tree."""

import posixpath
import re
from contextlib import closing
from typing import NamedTuple

from harness.check.command import CommandCheck, named_scripts
from harness.check.imports import ImportScanner
from harness.check.model import CheckResult, NotEvaluated
from harness.check.patterns import Matcher
from harness.check.run import check_tree
from harness.check.scanning import make_scanner
from harness.check.shell import forbidden_call
from harness.errors import Unreadable
from harness.records.constraints import Constraint
from harness.records.settings import Settings
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree
from harness.trace.shell.calls import CommandLine


class Trial(NamedTuple):
    today: CheckResult
    missed: tuple[str, ...] = ()  # bad examples that it let through
    flagged: tuple[str, ...] = ()  # good examples that it stopped
    untried: str = ""  # why the examples could not be tried

    @property
    def sound(self) -> bool:
        """Nothing that was tried speaks against it. Violations in today's tree do not."""
        return not (self.missed or self.flagged or self.today.errors)


def try_constraint(tree: Tree, constraint: Constraint, settings: Settings) -> Trial:
    """The constraint need not be saved. A command's examples are planted in a scratch copy."""
    today = check_tree(tree, None, None, [constraint], settings)
    if not (constraint.bad or constraint.good):
        return Trial(today)
    if constraint.check.keys() & {"also_change", "files"}:
        return Trial(today, untried="it judges a whole change, and not a piece of code.")
    if today.errors:
        return Trial(today, untried=today.errors[0].reason)
    try:
        if "command" in constraint.check:
            return Trial(today, *_with_command(tree, constraint, settings))
        with closing(Matcher(settings.scan_timeout)) as matcher:
            return Trial(today, *wrong_examples(tree, constraint, matcher))
    except (NotEvaluated, Unreadable) as error:
        return Trial(today, untried=str(error))


Wrong = tuple[tuple[str, ...], tuple[str, ...]]


def wrong_examples(tree: Tree, constraint: Constraint, matcher: Matcher) -> Wrong:
    """The bad ones that a built-in check misses, and the good ones that it stops."""
    if "shell" in constraint.check:
        return _with_shell(tree, constraint)
    if not (constraint.bad or constraint.good):
        return (), ()
    scanner = make_scanner(constraint, matcher, set())
    paths = [scanner.sample_path]
    if isinstance(scanner, ImportScanner):
        # What an import means depends on the file's layer, its folder and its language.
        real = scanner.top_files(tree, filter(constraint.covers, tree.files))
        paths = [*real.values()] or paths

    def stops(example: str) -> list[bool]:
        return [bool(scanner.scan(tree, path, example + "\n")) for path in paths]

    missed = tuple(example for example in constraint.bad if not any(stops(example)))
    return missed, tuple(example for example in constraint.good if all(stops(example)))


def _with_shell(tree: Tree, constraint: Constraint) -> Wrong:
    anywhere = constraint._replace(paths=())

    def stops(example: str) -> bool:
        return bool(forbidden_call(anywhere, CommandLine(tree, example)))

    missed = tuple(example for example in constraint.bad if not stops(example))
    return missed, tuple(filter(stops, constraint.good))


def _with_command(tree: Tree, constraint: Constraint, settings: Settings) -> Wrong:
    check = CommandCheck(constraint, settings.command_timeout)
    path = _planting_place(tree, constraint)
    with ScratchCopy(tree) as copy:
        if check.run_in_copy(copy).code:
            raise NotEvaluated("its command fails on a copy of the repository with no example.")

        def stops(example: str) -> bool:
            copy.plant(path, example or "\n")
            return bool(check.run_in_copy(copy).code)

        missed = tuple(example for example in constraint.bad if not stops(example))
        return missed, tuple(filter(stops, constraint.good))


def _planting_place(tree: Tree, constraint: Constraint) -> str:
    """A new file beside one that the constraint covers, with the same ending."""
    scripts = named_scripts(constraint, tree)
    for path in tree.files if constraint.paths else ():
        folder, name = posixpath.split(path)
        sibling = posixpath.join(folder, re.sub(r"\.[^.]*$|$", r"_example\g<0>", name, count=1))
        if constraint.covers(sibling) and path not in scripts and not tree.exists(sibling):
            return sibling
    raise NotEvaluated("its 'paths' name no place where an example can be put.")
