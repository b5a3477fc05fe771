"""Steps in PowerShell and cmd, which end with the status of the last program that they ran.

Rows of plain commands are followed. A step with more logic than that is not.
"""

import re
from collections.abc import Iterator
from functools import partial

from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.runners.common import never
from harness.trace.shell import syntax as sh
from harness.trace.shell.parser import parse

_RAISES = lazy(
    r"if\s*(\(\s*(\$LASTEXITCODE(\s+-(ne|gt)\s+0)?|!\s*\$\?|-not \$\?)\s*\)|"
    r"errorlevel 1|%errorlevel% neq 0).*\b(throw|exit(?!( /b)? 0))",
    re.I,
)
_STRICT = lazy(r"\$PSNativeCommandUseErrorActionPreference\s*=\s*\$true", re.I)
_LOGIC = lazy(r"^(if|for|foreach|while|try|function|switch|goto|return)\b|[{}`]", re.I)
# A variable gets a value, and no program is run for it.
_SETTING = lazy(r"""(?:\$(?:[Ee]nv:)?(?!\w+\s*=\s*(?:[$@]?\()?[a-z&.])|set "?)(\w+)\s*=\s*(.*)""")
_VARIABLE = lazy(r"\$env:(\w+)|%(\w+)%", re.I)
_BEFORE_PROGRAM = lazy(r"^(@|call |& |\$[\w:]+\s*=\s*)+", re.I)
# The shell's own commands leave the last program's status as it is.
_OWN = r"[A-Z][a-z]+-[A-Z]\w+|(?i:echo|cd|rem)|\$\w\S*"
_OWN_COMMAND = lazy(_OWN)
_OWN_ON_WINDOWS = lazy(rf"{_OWN}|tee|cat|sort|select|ls|dir|rm|cp|mv|mkdir|sleep")
_BATCH_FILE = lazy(r"(\S*[\\/])?(npm|npx|mvnw?|gradlew|\S+\.(bat|cmd))(\s|$)", re.I)


def run_windows(context: Context, script: str, place: Place, name: str) -> int:
    """`name` is pwsh, powershell or cmd."""
    lines = list(_lines(script, place))
    if not all(_RAISES.match(text) or _is_plain(text) for _, text in lines):
        return context.via(place).opaque(f"Logic in {name} is not followed.", script)
    return _Step(context, name).run(lines)


def _lines(script: str, start: Place) -> Iterator[tuple[Place, str]]:
    for line in re.finditer(r"(?:[`^|]\n|.)+", script):
        text = re.sub(r"[`^]?\n", " ", line[0]).strip()
        if text and not re.match(r"#|::|@?rem\b", text, re.I):
            yield Place(start.file, start.line + script.count("\n", 0, line.start())), text


def _is_plain(text: str) -> bool:
    return not _LOGIC.search(re.sub(r"\$\{\w+\}|(?<= )'[^']*'", "", text))


def _walk(lines: list[tuple[Place, str]], context: Context) -> int:
    return _Step(context, "pwsh").run(lines)


class _Step:
    def __init__(self, context: Context, name: str) -> None:
        self.context = context
        self.cmd = name == "cmd"
        self.strict = False  # any program's failure ends the step
        self.ended = False
        self.status = 0
        self.last = Place("")  # where the last program stands
        windows = context.env.get("RUNNER_OS") == "Windows"
        self.own = _OWN_ON_WINDOWS if windows and not self.cmd else _OWN_COMMAND

    def run(self, lines: list[tuple[Place, str]]) -> int:
        for index, (place, text) in enumerate(lines, 1):
            self._line(place, text)
            if self.cmd and _BATCH_FILE.match(text):
                why = "cmd does not come back from a batch file that is started without `call`."
                note = Note(place, why, f"Put `call` before the command at {place}.")
            elif self.ended:
                note = Note(place, "`exit` comes first.", f"Remove the `exit` at {place}.")
            else:
                continue
            never(self.context, note, partial(_walk, lines[index:]))
            break
        return self.status

    def _line(self, place: Place, text: str) -> None:
        if _RAISES.match(text):
            self.ended = bool(self.status)
        elif _STRICT.match(text):
            self.strict = True
        elif setting := _SETTING.match(text):
            value = COMPUTED if re.search(r"[$%(\[]", setting[2]) else setting[2].strip("\"'")
            self.context = self.context.with_env({setting[1]: value})
        else:
            text = _VARIABLE.sub(r"${\1\2}", _BEFORE_PROGRAM.sub("", text)).replace("\\", "/")
            self._node(parse(text), place)

    def _node(self, node: sh.Node, place: Place) -> int:
        """Gives the status that `&&` and `||` see."""
        if isinstance(node, sh.Block | sh.Background):
            return [0, *(self._node(child, place) for child in node.body)][-1]
        if isinstance(node, sh.AndOr):
            status = self._node(node.body[0], place)
            for sign, child in zip(node.operators, node.body[1:], strict=True):
                if bool(status) == (sign == "||"):
                    status = self._node(child, place)
            return status
        if self.ended:
            return self.status
        stages = node.body if isinstance(node, sh.Pipeline) else (node,)
        commands = [stage for stage in stages if isinstance(stage, sh.Simple)]
        if len(commands) < len(stages):
            return self.context.via(place).opaque("The line is not followed.", sh.source(node))
        return self._pipeline(commands, place)

    def _pipeline(self, commands: list[sh.Simple], place: Place) -> int:
        name, *args = commands[0].source.split() or [""]
        if name.lower() == "exit":
            self.ended = True
            code = "".join(args[-1:])
            return self._set_status(int(code), place) if code.isdecimal() else self.status
        if name.lower() in ("cd", "set-location", "push-location"):
            self.context = self.context.cd("".join(args[-1:]).strip("\"'"))
        programs = [each for each in commands if not self.own.fullmatch(each.source.split(" ")[0])]
        if not programs:
            return 0
        script = " | ".join(program.span.text for program in programs)
        options = "bash -f" + " -o pipefail" * self.strict  # each program expands its own globs
        status = self.context.shell(script, place, options=options)
        self.ended = self.strict and bool(status)
        return self._set_status(status, place)

    def _set_status(self, status: int, place: Place) -> int:
        if self.status and not status:
            why = "On Windows, only the last program's exit code ends the step."
            fix = f"Add `shell: bash` to the step at {self.last}."
            self.context.replay.swallowed(Note(self.last, why, fix))
        self.status, self.last = status, place
        return status
