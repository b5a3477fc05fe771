"""A rule about what an agent may run, as a `shell` check."""

import re
import shlex
from collections.abc import Sequence
from typing import Any, NamedTuple

from harness.check.shell import forbidden_call
from harness.propose.written.clauses import Name
from harness.propose.written.drafts import drafted, quoted
from harness.propose.written.english import around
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
    text = re.sub(r"^\$ | (?:\.\.\.|\u2026)$| \[[^\]]*\]", "", name.text).replace(" *", " [*]")
    text = re.sub(r"<[\w :|/.-]+>", "*", text)
    is_code = name.noun in ("construct", "module", "call") or _CODE.search(text)
    if is_code or not is_one_command(text):
        return ""
    first, *rest = text.split()
    if is_listed(first, "git") and "".join(rest).startswith("--"):
        return f"git {text}"
    program, is_run = program_name(first), verb == "run" or name.noun == "command"
    if is_listed(program, "alone"):
        return text
    if is_known(places.tree, program) or is_listed(program, "programs"):
        return text * bool(rest or is_run or name.bare)
    is_script = is_run and bool(re.search(r"^\./|\.(sh|py)$", first))
    has_words = bool(rest and re.fullmatch(r"[a-z][\w-]+", first))
    return text * (is_script or (has_words and (is_run or " --" in text)))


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


class _Ruled(NamedTuple):
    id: str
    rule: str
    forbid: list[str]
    good: list[str]  # commands that must stay allowed
    instead: list[str]


def command_draft(places: Places, reading: Reading) -> Draft | None:
    """None if the rule is not about commands. Raises Unread."""
    reading = _with_owner(places, reading)
    found = _commands(places, reading.names * (reading.verb not in ("add", "import")), reading)
    if not (commands := list(dict.fromkeys(filter(None, found.values())))):
        return None
    if reading.doubt or reading.unless.paths:
        raise Unread(f"{reading.doubt or 'it has an exception'}, and a command has no waiver")
    is_general = not reading.other or any(is_listed(each, "general") for each in commands)
    if (reading.has_topic or reading.means) and is_general:
        raise Unread("it bans a command for one purpose only")
    paths = places.within(reading.where._replace(paths=reading.where.stated))
    if any(not glob.endswith("/**") for glob in paths):
        raise Unread("it holds for some files only, and a command has none")
    ruled = (_banned if reading.kind == "ban" else _required)(places, reading, commands)
    examples = [list(map(_example, side)) for side in (ruled.forbid, ruled.good)]

    def stops(check: dict[str, Any], line: str) -> bool:
        constraint = drafted("", "", {"shell": check}, ())
        return bool(forbidden_call(constraint, CommandLine(places.tree, line)))

    check: dict[str, Any] = {"forbid": ruled.forbid}
    if unless := [each for each in ruled.good if stops(check, _example(each))]:
        check["unless"] = unless
    if ruled.instead:
        check["instead"] = f"Use {quoted(ruled.instead)}."
    shown = (line for line in shown_commands(places.document) if not around("marked-bad", line))
    if line := next((s for s in shown if stops(check, re.sub(r"<[\w -]+>", "x", s))), None):
        raise Unread(f"the same file shows `{line}` as a command to run")
    constraint = drafted(ruled.id, ruled.rule, {"shell": check}, paths, *examples)
    return Draft(constraint, left_out=tuple(name.text for name in found if not found[name]))


def _with_owner(places: Places, reading: Reading) -> Reading:
    """In "Never pass `--force` to `git push`", the command has the shape of a place."""
    stated = reading.where.stated
    is_shaped = reading.kind == "ban" and len(stated) == 1 and all(map(is_flag, reading.names))
    if not (is_shaped and (owner := command_of(places, stated[0], "run"))):
        return reading
    names = tuple(Name(f"{owner} {name.text}") for name in reading.names)
    return reading._replace(names=names, where=reading.where._replace(paths=()))


def _banned(places: Places, reading: Reading, forbid: list[str]) -> _Ruled:
    named = _commands(places, [*reading.names, *reading.other, *reading.allowed], reading)
    good = [text for name, text in named.items() if text and name not in reading.names]
    # "Go through uv, and never run python" leaves `uv run python` open.
    starters = list(filter(None, (known()["launchers"].get(each.split()[0]) for each in good)))
    started = [each for each in forbid if not is_listed(each.split()[0], "installers")]
    good += (f"{starter} {each}" for starter in starters for each in started)
    instead = [name.text for name in reading.other if named[name]]
    return _Ruled(f"no-{forbid[0]}", f"Do not run {quoted(forbid)}.", forbid, good, instead)


def _required(places: Places, reading: Reading, bare: list[str]) -> _Ruled:
    """Each command needs a flag, or a launcher before it."""
    good: list[str] = []
    for wanted in reading.other:
        if is_flag(wanted):
            flag = re.sub(r"<[\w -]+>", "*", wanted.text)
            bare = [re.sub(rf" {re.escape(flag)}(?= |$)| \*$", "", each) for each in bare]
            good += (f"{each} {flag}" for each in bare)
        elif other := command_of(places, wanted, "run"):
            is_launcher = other.endswith((" run", " exec", " -m", "npx"))
            good += (f"{other} {each}" if is_launcher else other for each in bare)
        else:
            raise Unread(f"`{wanted.text}` is neither a flag nor a command")
    rule = f"Run {quoted(bare)} only as {quoted(good)}."
    return _Ruled(f"{bare[0]}-with-{reading.other[0].text}", rule, bare, good, good)


def _example(command: str) -> str:
    try:
        words = shlex.split(command)
    except ValueError:  # a flag with an open quote
        raise Unread(f"`{command}` is no command that harness can follow") from None
    return shlex.join("*" if word == "[*]" else word.replace("*", "x") for word in words)
