"""What enforces a written rule already: a step of CI, a linter's rule, or a declared check."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from harness.audit.inventory import is_main_source
from harness.audit.leaks import checks_of
from harness.audit.model import Evidence, Verdict
from harness.audit.run import assessor_for
from harness.audit.wants import declared
from harness.check.model import NotEvaluated
from harness.check.patterns import Matcher
from harness.check.trial import wrong_examples
from harness.errors import Place
from harness.formats.globs import glob, literal_glob
from harness.formats.languages import LANGUAGES
from harness.propose.context import judge
from harness.propose.examples.shapes import segments
from harness.propose.knowledge import packaged
from harness.propose.rules.scope import is_test
from harness.propose.written.clauses import Name
from harness.propose.written.code.checks import CodeRule
from harness.propose.written.code.model import Form
from harness.propose.written.command_checks import command_of
from harness.propose.written.model import Draft, Status, Unread
from harness.propose.written.places import Places, selected
from harness.records.constraints import Constraint
from harness.records.settings import Settings
from harness.repo.tree import Tree, per_tree
from harness.text.escape import counted
from harness.tools.spec_registry import specs
from harness.trace.hooks import pre_commit_ci

SAMPLE = 8  # files
_CHECKING = re.compile(
    r"lint|check|verif|valid|test|format|fmt|pretti|type|style|pre-?commit|prek"
    r"|tox|nox|\b(ci|qa|fix|all)\b"
)


class Answer(NamedTuple):
    status: Status
    why: str
    evidence: Sequence[Evidence] = ()


stock = partial(packaged, "written/stock.yaml")


@per_tree
def _in_ci(tree: Tree) -> set[str]:
    return {check.tool for route in assessor_for(tree).trace.routes for check in checks_of(route)}


@per_tree
def _config(tree: Tree, tool: str) -> str:
    """The text of all its config files."""
    names = [glob(each.partition("#")[0]) for each in specs(tree)[tool].configs]
    names += [glob("{.,}clippy.toml")] * (tool == "clippy")
    files = (p for p in tree.files if any(name.fullmatch(posixpath.basename(p)) for name in names))
    return "\n".join(map(tree.text, files))


@per_tree
def _verdict(
    tree: Tree, tool: str, rules: tuple[str, ...] = (), paths: tuple[str, ...] = ()
) -> Verdict:
    return judge(
        tree, Constraint("written", "", "deterministic", Place(""), "", ("pr",), paths, tool, rules)
    )


def _is_aside(path: str) -> bool:
    if "/" not in path:
        return bool(re.search(r"config|setup|nox|test|^\.", path))
    return not is_main_source(path) or is_test(path)


def _by_rule(tree: Tree, entry: str, paths: tuple[str, ...], *, in_tests: bool) -> Answer | None:
    """A config may spare tests and scripts, unless the rule is about them. Raises Unread."""
    means, _, unless = entry.partition(" !")
    tool, rule = means.split()[:2]
    if tool not in _in_ci(tree) or (unless and re.search(unless, _config(tree, tool), re.S)):
        return None
    files = list(filter(specs(tree)[tool].handles, selected(tree, paths)))
    main = [path for path in files if not _is_aside(path)] or files
    is_named = re.split("[/:]", rule)[-1] in _config(tree, tool)
    # Most rules are off, which a few files show as well as all of them.
    sample = tuple(f"/{literal_glob(path)}" for path in main[:: len(main) // SAMPLE + 1])
    glance = _verdict(tree, tool, (rule,), sample) if sample else None
    if not glance or glance.status == "unenforced" or (glance.status == "unknown" and not is_named):
        return None
    verdict = _verdict(tree, tool, (rule,), paths or ("**",))
    missed = {*verdict.coverage.missed} if verdict.coverage else set()
    opted_out = {gap.place.file for gap in verdict.gaps}  # by a comment of their own
    left = (missed if in_tests else missed.intersection(main)) - opted_out
    if verdict.status == "enforced" or (verdict.status == "partial" and missed and not left):
        but = f", except in {counted(len(missed), 'file')} that the team has left out" * bool(
            missed
        )
        chain = (_verdict(tree, tool) if missed else verdict).evidence
        return Answer("enforced", f"{tool} has the rule {rule}{but}.", chain)
    if verdict.status == "unknown":
        raise Unread(f"harness cannot tell whether the rule {rule} of {tool} is on")
    if left and len(left) * 2 < len(main):
        raise Unread(
            f"the rule {rule} of {tool} is on, but not for {counted(len(left), 'file')}, "
            f"such as {min(left)}"
        )
    return None


def by_linter(tree: Tree, rule: CodeRule, form: Form) -> Answer | None:
    """Raises Unread where a linter has the rule, but not plainly for all its files."""
    known, in_tests = stock()[rule.dialect.family], rule.reading.where.tests
    last = re.escape(form.key.rpartition(".")[2]) if "." in form.key else ""
    entries = (
        e for key, each in known["names"].items() if re.fullmatch(key, form.key) for e in each
    )
    for entry in entries:
        if found := _by_rule(tree, entry.replace("NAME", last), rule.paths, in_tests=in_tests):
            return found
    spelt = r"(?:\\*[./:-]+|\W+property\W+)".join(map(re.escape, segments(form.key)))
    listing = rf"""(?m)(?:["'^]|: |- |^|::){spelt}(?:["'$]|\\+[b(]|\.msg|\(?\.\*| =|$)"""
    for entry in known["listing"] if rule.reading.kind == "ban" else ():
        tool, name, key = entry.split()
        _, *lists = re.split(rf"{key}\b", _config(tree, tool))
        if not any(re.search(listing, each) for each in lists):
            continue
        # A second list, or one for some files or names, may leave this name out somewhere.
        limits = "files:|allow:|text:" if tool == "golangci-lint" else "importNames"
        is_plain = sum(not re.match(r"\W+off\b", each) for each in lists) == 1
        is_plain = is_plain and not re.search(limits, _config(tree, tool))
        if is_plain and (found := _by_rule(tree, entry, rule.paths, in_tests=in_tests)):
            return found
        if _verdict(tree, tool, (name,), rule.paths).status != "unenforced":
            raise Unread(
                f"the config of {tool} lists {form.shown}, but harness cannot tell for which files"
            )
    return None


def by_practice(places: Places, name: str, paths: tuple[str, ...]) -> Answer:
    """Raises Unread."""
    tree = places.tree
    found = (_by_rule(tree, e, paths, in_tests=False) for e in stock()["practices"].get(name, ()))
    if answer := next(filter(None, found), None):
        return answer
    runners = [t for t in sorted(_in_ci(tree)) if specs(tree)[t].role == "test" and t != "coverage"]
    if (
        name == "tests-pass"
        and runners
        and all(_verdict(tree, t).status == "enforced" for t in runners)
    ):
        return Answer(
            "enforced", f"CI runs {' and '.join(runners)}.", _verdict(tree, runners[0]).evidence
        )
    raise Unread("no setting that harness knows of enforces it")


def by_command(places: Places, name: Name, *, own_script_only: bool = False) -> Answer:
    """For a rule that says to run something. Raises Unread."""
    tree, folder = places.tree, places.document.folder
    is_tool = bool(specs(tree).find("alias", name.text)) or name.text in specs(tree)
    command = name.text if is_tool else command_of(places, name, "run")
    if not command or "*" in command:
        raise Unread(f"`{name.text}` is no command that harness can follow")
    # To follow a build through a large workspace takes long, and no rule asks that one passes.
    if not (
        is_tool or _CHECKING.search(command) or any(map(specs(tree).is_program, command.split()))
    ):
        raise Unread(f"`{command}` runs no check that harness knows")
    in_folder = f"cd {shlex.quote(folder)} && {command}"
    places_to_run = [in_folder] * bool(folder and not is_tool) + [command]
    line, wants = next(
        ((each, found) for each in places_to_run if (found := list(_checks(tree, each)))), ("", [])
    )
    # A script that no word calls a check may as well start a server.
    is_check = not own_script_only if "tool" in wants else wants and _CHECKING.search(command)
    if not is_check:
        raise Unread(f"`{command}` runs no check that harness knows")
    verdict = _verdict(tree, line, (), (f"{literal_glob(folder)}/**",) * bool(folder and is_tool))
    # A file that turns the check off for itself does so for the command too.
    opted_out = verdict.status == "partial" and all(
        gap.place.file in gap.files for gap in verdict.gaps
    )
    if verdict.status == "enforced" or opted_out:
        return Answer(
            "enforced",
            f"A pull request fails if `{command}` would.",
            verdict.evidence[: -1 if opted_out else None],
        )
    if verdict.status == "unenforced" and not pre_commit_ci(tree):
        service = " Nothing in the repository shows that pre-commit.ci does." * (
            "pre-commit" in command
        )
        return Answer(
            "unenforced", verdict.why + service, [each for each in verdict.evidence if each.file]
        )
    how = "is enforced in part" if verdict.status == "partial" else "may or may not be enforced"
    raise Unread(f"`{command}` {how}. {verdict.why.rstrip('.')}")


def _checks(tree: Tree, line: str) -> Iterator[str]:
    constraint = Constraint("written", "", "deterministic", Place(""), tool=line)
    for want in declared(constraint, assessor_for(tree).trace).wants:
        if want.kind == "tool" or (want.kind == "script" and "/test_" not in want.name):
            yield want.kind


def takes_in(tree: Tree, settings: Settings, old: Constraint, draft: Draft) -> bool:
    """Whether a check stops all that the draft would, in all of its files."""
    new = draft.constraint
    if old.check != new.check and not _stops_examples(tree, settings, old, new):
        return False
    spared = {*selected(tree, draft.wrappers)} if draft.wrappers else set()
    files = (path for path in selected(tree, new.paths) if path not in spared)
    if new.check.get("files") == "forbidden" or not old.paths:
        return old.paths in ((), new.paths)
    endings = LANGUAGES.get(new.check.get("language", ""), "")
    return {old.covers(path) for path in files if path.endswith(endings)} == {True}


def _stops_examples(tree: Tree, settings: Settings, old: Constraint, new: Constraint) -> bool:
    kinds = {"shell"} if "shell" in new.check else {"regex", "ast", "imports"}
    language = old.check.get("language")
    is_alike = not kinds.isdisjoint(old.check) and language in (None, new.check.get("language"))
    is_everywhere = old.check.get("imports", {"from": "."}).get("from") == "."
    # A pair that shares no name is spared a child process.
    shares = any(word in str(old.check) for word in re.findall(r"\w{3,}", " ".join(new.bad)))
    if not (is_alike and is_everywhere and shares):
        return False
    with closing(Matcher(settings.scan_timeout)) as matcher, suppress(NotEvaluated):
        return not wrong_examples(tree, old._replace(bad=new.bad, good=()), matcher)[0]
    return False
