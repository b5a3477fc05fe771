"""A rule about what an agent may run, as a `shell` check."""

import re
import shlex
from collections.abc import Sequence

from harness.check.shell import forbidden_call
from harness.propose.written.clauses import Name
from harness.propose.written.drafts import drafted, listed
from harness.propose.written.lookup import is_listed, known
from harness.propose.written.model import Draft, Reading, Unread
from harness.propose.written.places import Places
from harness.propose.written.statements import shown_commands
from harness.records.check_fields import is_one_command
from harness.tools.arguments import program_name
from harness.trace.dispatch import is_known
from harness.trace.shell.calls import CommandLine

_CODE = re.compile(r"[(){}]|^(?:import|export|from|as|go func|set|type|return|let|var)\b")


def command_of(places: Places, name: Name, verb: str = "") -> str:
    """With `*` for each placeholder. Empty if the name is no command."""
    text = re.sub(r"^\$ | (?:\.\.\.|\u2026)$| \[[^\]]*\]", "", name.text.replace(" *", " [*]\0"))
    text = re.sub(r"<[\w :|/.-]+>", "*", text).replace("\0", "[*]")
    if (
        name.noun in ("construct", "module", "call")
        or _CODE.search(text)
        or not is_one_command(text)
    ):
        return ""
    first, *rest = text.split()
    program, is_run = (
        program_name(first),
        verb == "run" or name.noun == "command",
    )
    if is_listed(first, "git") and (rest[:1] or [""])[0].startswith("--"):
        return f"git {text}"
    if (
        is_known(places.tree, program)
        or is_listed(program, "programs")
        or is_listed(program, "alone")
    ):
        return text * bool(rest or is_run or is_listed(program, "alone") or name.bare)
    is_script = is_run and bool(re.search(r"^\./|\.(sh|py)$", first))
    has_flag = any(word.startswith("--") for word in rest)
    return text * (
        is_script or bool(re.fullmatch(r"[a-z][\w-]+", first) and rest and (is_run or has_flag))
    )


def is_flag(name: Name) -> bool:
    return bool(re.fullmatch(r"--?[A-Za-z][\w-]*(?:[= ]\S+)?", name.text))


def _commands(places: Places, names: Sequence[Name], reading: Reading) -> dict[Name, str]:
    """A lone flag stands in for the last one of the command before it, or has a usual command."""
    found: dict[Name, str] = {}
    for name in names:
        last = next(reversed([each for each in found.values() if each]), "")
        if not is_flag(name):
            found[name] = command_of(places, name, reading.verb)
            continue
        owner = re.sub(r" -.*", "", last) if " -" in last or name not in reading.names else ""
        owner = owner or f"git {reading.verb}" * is_listed(reading.verb, "git")
        owner = owner or known()["flags"].get(name.text, "")
        found[name] = f"{owner} {name.text}" * bool(owner)
    return found


def command_draft(places: Places, reading: Reading) -> Draft | None:
    """None if the rule is not about commands. Raises Unread."""
    if (
        reading.kind == "ban"
        and len(reading.where.stated) == 1
        and all(map(is_flag, reading.names))
    ):
        # "Never pass `--force` to `git push`" has the shape of a place.
        if owner := command_of(places, reading.where.stated[0]):
            names = tuple(Name(f"{owner} {name.text}") for name in reading.names)
            reading = reading._replace(names=names, where=reading.where._replace(paths=()))
    found = _commands(places, reading.names * (reading.verb not in ("add", "import")), reading)
    if not (forbid := list(dict.fromkeys(filter(None, found.values())))):
        return None
    if reading.doubt or reading.unless.paths:
        raise Unread(f"{reading.doubt or 'it has an exception'}, and a command has no waiver")
    if (reading.has_topic or reading.means) and (
        not reading.other or any(is_listed(each, "general") for each in forbid)
    ):
        raise Unread("it bans a command for one purpose only")
    if reading.kind == "ban":
        said = f"Do not run {listed([f'`{each}`' for each in forbid])}."
        name, fine = (
            f"no-{forbid[0]}",
            _commands(places, [*reading.names, *reading.other, *reading.allowed], reading),
        )
        good = [text for each, text in fine.items() if text and each not in found]
        instead = [f"`{each.text}`" for each in reading.other if fine[each]]
        # "Go through uv, and never run python" leaves `uv run python` open.
        starters = [known()["launchers"].get(each.partition(" ")[0]) for each in good]
        run = [each for each in forbid if not is_listed(each.partition(" ")[0], "installers")]
        good += (f"{starter} {each}" for starter in filter(None, starters) for each in run)
    else:
        forbid, good = _required(places, reading, forbid)
        said = f"Run {listed([f'`{each}`' for each in forbid])} only with {listed([f'`{n.text}`' for n in reading.other])}."
        name, instead = f"{forbid[0]}-with-{reading.other[0].text}", [f"`{each}`" for each in good]
    paths = places.within(reading.where._replace(paths=reading.where.stated))
    if any(not glob.endswith("/**") for glob in paths):
        raise Unread("it holds for some files only, and a command has none")
    constraint = drafted(name, said, {"shell": {"forbid": forbid}}, ())
    unless = [
        each
        for each in good
        if forbidden_call(constraint, CommandLine(places.tree, _example(each)))
    ]
    check = {"forbid": forbid, "unless": unless, "instead": instead and f"Use {listed(instead)}."}
    examples = ([_example(each) for each in side] for side in (forbid, good))
    constraint = drafted(
        name, said, {"shell": {k: v for k, v in check.items() if v}}, (), *examples
    )
    for line in shown_commands(places.document):
        if not re.search(r"(?i)#.*\b(bad|wrong|never|no|not|don't)\b|[\u274c\u2717]", line):
            if forbidden_call(
                constraint, CommandLine(places.tree, re.sub(r"<[\w -]+>", "x", line))
            ):
                raise Unread(f"the same file shows `{line}` as a command to run")
    left_out = tuple(name.text for name in found if not found[name])
    return Draft(constraint._replace(paths=tuple(paths)), left_out=left_out)


def _required(
    places: Places, reading: Reading, commands: Sequence[str]
) -> tuple[list[str], list[str]]:
    """The bare commands, and each with what it needs: a flag, or a launcher before it."""
    bare, good = list(commands), list[str]()
    for wanted in reading.other:
        if is_flag(wanted):
            flag = re.sub(r"<[\w -]+>", "*", wanted.text)
            bare = [re.sub(rf" {re.escape(flag)}(?= |$)| \*$", "", each) for each in bare]
            good += (f"{each} {flag}" for each in bare)
        elif launcher := command_of(places, wanted, "run"):
            good += (
                launcher if launcher.endswith(f" {each}") else f"{launcher} {each}" for each in bare
            )
        else:
            raise Unread(f"`{wanted.text}` is neither a flag nor a command")
    return bare, good


def _example(command: str) -> str:
    return shlex.join(
        word.replace("[*]", "\0").replace("*", "x").replace("\0", "*")
        for word in shlex.split(command)
    )
