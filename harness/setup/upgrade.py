"""Move an installation to this version. What a person has edited stays as it is."""

import json
import re
from collections.abc import Callable
from functools import partial

from harness.errors import HarnessError, Unreadable
from harness.formats.house_style import in_style
from harness.records.constraint_files import load_constraints
from harness.records.gc_rules import load_gc_rules
from harness.repo.write import line_end
from harness.report.harness_md import is_rendered, read_harness, render_harness
from harness.setup import former_files as former
from harness.setup.claude_commands import TEXTS
from harness.setup.claude_hooks import AT_START, AT_STOP, CLAUDE_SETTINGS, if_installed
from harness.setup.install_source import DISTRIBUTION, Source
from harness.setup.offers.base import Setup
from harness.setup.workflows import MERGED, Tools, render_workflow, yaml_string
from harness.trace.ci import WORKFLOWS, is_workflow

_Edit = Callable[[str], str]
_PRE_COMMIT = ".pre-commit-config.yaml"
_DOWNLOADS = re.compile(r"pipx run [\w-]+ |npx --yes [\w-]+ |@latest\b")
_NO_COMMANDS = ('echo "Nothing to install."', 'echo "No constraint needs a tool yet."')


def plan_upgrade(setup: Setup) -> None:
    """Fill `setup.plan`, and `setup.notes` with what is left to a person."""
    tree = setup.tree
    paths = [p for p in filter(is_workflow, tree.under(WORKFLOWS)) if _pins(tree.text(p))]
    if not paths and not is_rendered(tree):
        raise HarnessError("harness is not set up in this repository. Run 'harness init'.")
    if paths:
        _require_reachable(setup, paths)
        setup.notes += setup.source.warnings
    edits: dict[str, _Edit] = {path: partial(_workflow, setup, path, paths) for path in paths}
    edits |= {path: partial(_command, path) for path in TEXTS}
    edits[CLAUDE_SETTINGS] = _hooks
    edits[_PRE_COMMIT] = partial(_pre_commit, setup)
    if is_rendered(tree):
        path, constraints = read_harness(tree)[0], load_constraints(tree)
        edits[path] = partial(render_harness, tree=tree, constraints=constraints, path=path)
    for path, edit in edits.items():
        if path not in tree:
            continue
        try:
            setup.plan.add(setup.edited(path, partial(_keeping_line_ends, edit)))
        except Unreadable as error:
            setup.notes.append(f"Left as it is: {error}")
    setup.notes += (
        f"{rule.place.file} downloads a tool's newest release on each run. Pin it, or delete it."
        for rule in load_gc_rules(tree)
        if _DOWNLOADS.search(rule.command)
    )


def _keeping_line_ends(edit: _Edit, text: str) -> str:
    if line_end(text) == "\n" or text.count("\n") != text.count("\r\n"):
        return edit(text)
    return edit(text.replace("\r\n", "\n")).replace("\n", "\r\n")


def _pins(text: str) -> list[str]:
    """A variable named SOURCE is ours only where the next lines install it for harness."""
    ours = "$RUNNER_TEMP/harness" in text
    found = [
        *former.ACTION_PIN.finditer(text),
        *filter(_is_our_source, former.SOURCE_PIN.finditer(text) if ours else ()),
    ]
    return [each[0] for each in found]


def _is_our_source(found: re.Match[str]) -> bool:
    before = found.string[: found.start()].rsplit("\n", 4)[1:]
    return DISTRIBUTION in found[2] or any("Install harness" in line for line in before)


def _require_reachable(setup: Setup, paths: list[str]) -> None:
    pins = (pin for path in paths for pin in _pins(setup.tree.text(path)))
    if setup.source.is_on_this_machine and any(
        re.search("uses:|https?://|ssh://", p) for p in pins
    ):
        raise HarnessError(
            f"This copy of harness comes from {setup.source.requirement}, which GitHub's runners "
            "cannot reach. Say where they get it: --source OWNER/harness@COMMIT."
        )


def _workflow(setup: Setup, path: str, paths: list[str], text: str) -> str:
    template = former.FORMER.get(former.digest(text))
    commands = _commands(text)
    known = {line for each in paths if each != path for line in _commands(setup.tree.text(each))}
    # The guard had the other workflows' commands as comments, and the one for merges needs none.
    repeats = all(line.removeprefix("# ") in known or line in _NO_COMMANDS for line in commands)
    if template and (template != MERGED or repeats):
        idle = repeats and any(line in _NO_COMMANDS for line in commands)
        new = _rewritten(template, setup.source, text, [] if idle else commands)
        return in_style(setup.tree, path, new)
    if former.ACTION_PIN.search(text) and not setup.source.action:
        setup.notes.append(
            f"{path} keeps its version of the action, since {setup.source.requirement} is not a "
            "commit of a repository on its server."
        )
    if former.TOOLS.search(text) and "# Edit this step to install" in text:
        setup.notes.append(
            f"{path} has edits of yours, so it keeps its steps. For the shorter form, delete it "
            "and run 'harness init --restore'."
        )
    for part in former.FORMER_PARTS:
        text = text.replace(part, "")
    if "cancel-in-progress: true" in text and "labeled" in text:
        setup.notes.append(
            f"{path} has `cancel-in-progress`. A cancelled run of a required check blocks a merge."
        )
    return _with_pins(setup.source, text)


def _commands(text: str) -> list[str]:
    """Those of the step that installs the repository's tools, which is there to be edited."""
    found = former.TOOLS.search(text)
    return [line[10:] for line in found[2].splitlines()] if found else []


def _rewritten(template: str, source: Source, old: str, commands: list[str]) -> str:
    new = render_workflow(template, source, "main", Tools(commands))
    if branches := former.BRANCHES.search(old):
        new = former.BRANCHES.sub(lambda _: branches[0], new)
    # Dependabot may have moved these.
    pins = {found[1]: found[0] for found in former.OTHER_PIN.finditer(old)}
    return former.OTHER_PIN.sub(lambda found: pins.get(found[1], found[0]), new)


def _with_pins(source: Source, text: str) -> str:
    def requirement(found: re.Match[str]) -> str:
        new = yaml_string(source.requirement)
        if found[2].startswith("'") and "'" not in new and "\\" not in new:
            new = new.replace('"', "'")
        return found[1] + new if _is_our_source(found) else found[0]

    if "@" in source.action:
        text = former.ACTION_PIN.sub(lambda found: found[1] + source.action + found[2], text)
    return former.SOURCE_PIN.sub(requirement, text)


def _command(path: str, text: str) -> str:
    return TEXTS[path] if former.FORMER.get(former.digest(text)) == path else text


def _hooks(text: str) -> str:
    for command in (AT_START.command, AT_STOP.command):
        old, new = (f'"command": {json.dumps(each)}' for each in (command, if_installed(command)))
        text = text.replace(old, new)
    return text


def _pre_commit(setup: Setup, text: str) -> str:
    if not re.search(r"id: harness-(check|audit)", text) or "@" not in setup.source.action:
        return text
    name, commit = setup.source.action.split("@")
    entry = rf"(?mi)^([ -]*repo: .*[/:]{re.escape(name)}(?:\.git)?[\"']?\n *rev: *)\S+"
    return re.sub(rf"{entry}(?: +# frozen:.*)?", lambda found: found[1] + commit, text)
