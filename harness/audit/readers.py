"""Which of the repository's own pull request checks read a file that harness would write.

Where the audit cannot tell, a check counts. A path filter does not excuse one: it would still
read the file in the next pull request that it runs for.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from harness.audit.inventory import tools_found
from harness.audit.leaks import answer, checks_of
from harness.audit.run import assessor_for
from harness.audit.steps import StepCall, checking_calls, leak_of
from harness.errors import Unreadable
from harness.repo.tree import Tree
from harness.tools.base import Check, Reaction
from harness.tools.spec import Spec
from harness.tools.spec_registry import specs
from harness.trace.ci import Trace
from harness.trace.routes import Route

if TYPE_CHECKING:
    from harness.trace.runners.pre_commit.config import Hook

# A linter or formatter whose spec lists no `files` reads any text. These are the exceptions.
_ANY_TEXT = {"commitlint": False, "knip": False, "gitleaks": True, "detect-secrets": True}
# What these tools read beside the code by which the audit judges them.
_BESIDE_CODE = {"oxfmt": (".md", ".yaml", ".yml", ".json"), "biome": (".md", ".yaml", ".yml")}
_ABOUT_TEXT = re.compile(
    r"spell|typo|licen[cs]e[ _-]?(?:header|eye)|addlicense|copyright|\bheaders?\b|\breuse\b"
    r"|markdown|\bmd\b|\bmdl\b|rumdl|remark|textlint|prose|\blinks?\b|link-?check|whitespace"
    r"|super-?linter|mega-?linter|\btrunk\b|treefmt|editorconfig|pre-commit|\bprek\b",
    re.I,
)
# Each starts with plain text, which is found many times faster in a bundled script of megabytes.
_LISTS_TEXT = (r"ls-files\b(?<!\wls-files)", r"\*\*/\*\.md\b(?<![\w/*].{7})")
# A hook from another repository often has the kind of its files in its name.
_KINDS = {
    r"markdown|\bmd": (".md",),
    "ya?ml|github|workflow|dependabot|action|codecov|readthedocs": (".yaml", ".yml"),
    "json": (".json",),
    r"toml|xml|\bast\b|\bpy|python|debug-statements|docstring|notebook|\bnb|\brst\b|\bgo|rust|cargo"
    r"|shell|clang|cmake|docker|terraform|sql|\block\b|requirements|symlink|executable|shebang"
    r"|\buv\b|submodule|large-files|case-conflict|commit": (),
}


def checks_reading(tree: Tree, paths: Sequence[str]) -> list[str]:
    """The names of those that could fail on one of these files, declared or not.

    The files need not exist yet.
    """
    trace = assessor_for(tree).trace
    live = [route for route in trace.routes if route.trigger and not route.off]
    found = [*_tools(trace, live, paths), *_hooks(tree, live, paths), *_steps(trace, live, paths)]
    return list(dict.fromkeys(found))


def _tools(trace: Trace, live: Sequence[Route], paths: Sequence[str]) -> Iterator[str]:
    known = specs(trace.tree)
    for route in live:
        for check in checks_of(route):
            if any(_could_fail(route, check, path) for path in _asked(known[check.tool], paths)):
                yield check.tool
    for found in tools_found(trace, set()):
        if found.status == "unknown" and _asked(known[found.tool], paths):
            yield found.tool


def _asked(spec: Spec, paths: Sequence[str]) -> list[str]:
    """Those of its kind. For one that its spec does not list, code in that folder stands in."""
    if not spec.files:
        return list(paths) if _ANY_TEXT.get(spec.id, spec.role in ("lint", "format")) else []
    others = (path for path in paths if path.endswith(_BESIDE_CODE.get(spec.id, ())))
    stand_ins = (posixpath.splitext(path)[0] + spec.endings[0] for path in others)
    return [*filter(spec.handles, paths), *stand_ins]


def _could_fail(route: Route, check: Check, path: str) -> bool:
    reaction = answer(check, path, None).reaction
    if reaction in (Reaction.SKIPS, Reaction.RULE_OFF):
        return False
    unsure = reaction is Reaction.UNKNOWN
    return route.gate(Reaction.FAILS if unsure else reaction, path).fails is not False


def _hooks(tree: Tree, live: Sequence[Route], paths: Sequence[str]) -> Iterator[str]:
    """Those of pre-commit that `_tools` does not judge: unknown ones, and all on pre-commit.ci."""
    from harness.trace.hooks import pre_commit_ci
    from harness.trace.runners.common import PRE_COMMIT_CONFIGS
    from harness.trace.runners.pre_commit.config import read_hooks

    for config in filter(tree.__contains__, PRE_COMMIT_CONFIGS):
        routes = [route for route in live if any(at.file == config for at in route.command.chain)]
        service = pre_commit_ci(tree)
        try:
            hooks = read_hooks(tree, config) if routes or service else []
        except Unreadable:
            yield "pre-commit"
            continue
        for hook in hooks:
            own = [route for route in routes if hook.place in route.command.chain]
            unknown = [route for route in own if route.command.kind != "tool"]
            runs = any(route.gate().fails is not False for route in unknown)
            # A pattern or a ban on files starts no program, so it has no route.
            if service or hook.settings.get("language") in ("pygrep", "fail"):
                runs = runs or hook.runs_in("pre-commit")
            if runs and any(_takes(tree, hook, path) for path in paths):
                yield hook.id


def _takes(tree: Tree, hook: "Hook", path: str) -> bool:
    from harness.trace.runners.pre_commit.files import FileFilter

    said = FileFilter(tree, "", hook.filters, lambda _: None)(path)
    if said and said.reaction is Reaction.SKIPS:
        return False
    if hook.known and (known := specs(tree).find("hook", hook.id)):
        return bool(known[0].role and _asked(known[0], [path]))
    if any(key in hook.settings for key in ("files", "types", "types_or")):
        return True
    named = [endings for words, endings in _KINDS.items() if re.search(words, hook.id)]
    return not named or any(map(path.endswith, named))


def _steps(trace: Trace, live: Sequence[Route], paths: Sequence[str]) -> Iterator[str]:
    """Checks with no spec, by their names. To count each would take in every test suite."""
    outside = [r for r in live if not any("pre-commit-config" in at.file for at in r.command.chain)]
    for call in checking_calls(trace, outside) if paths else ():
        if call.kind != "tool" and not call.wraps and _is_about_text(trace.tree, call):
            note = leak_of(trace.tree, call)
            if not note or note.cause == "opaque":
                yield call.label


def _is_about_text(tree: Tree, call: StepCall) -> bool:
    if call.chore:
        return False
    script = tree.text(call.name) if call.kind == "script" else " ".join(call.args)
    lists = (re.search(pattern, script) for pattern in _LISTS_TEXT)
    return bool(_ABOUT_TEXT.search(f"{call.label} {call.route.step}")) or any(lists)
