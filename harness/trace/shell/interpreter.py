"""Act out a script: which commands run, and which status it ends with."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from harness.errors import Place
from harness.trace.context import Context
from harness.trace.replay import BUNDLE, Note, Stream, blur, known
from harness.trace.shell import blame, conditions, dash
from harness.trace.shell import syntax as sh
from harness.trace.shell.commands import redirected, run_simple
from harness.trace.shell.expansion import fields_of, math, pattern_of, text_of
from harness.trace.shell.parser import parse, text_word
from harness.trace.shell.state import Leave, State
from harness.trace.turns import turns

MAX_TURNS = 12  # of a loop; the items after that are taken together in one last turn
# What each shell starts with. Only bash turns `-e` off inside `$(...)`, and ignores aliases.
_POSIX = ("inherit_errexit", "expand_aliases")
_OPTIONS = {"bash": (), "zsh": (*_POSIX, "globstar")}


def run_script(
    context: Context,
    script: str,
    place: Place,
    args: Sequence[str] = (),
    options: str = "",
    lines: bool = True,
    name: str = "sh",
) -> int:
    """Run a script in a new shell. `name` is its $0."""
    # Files that a hook runner hands over are one last argument, which the script may pass on.
    args = [*args, BUNDLE] if context.handed else args
    shell = Shell(context.but(tested=False), place, args, lines)
    shell.name = name
    words = options.split()
    program = words.pop(0) if words and words[0][0] not in "-+" else "sh"
    shell.dash = dash.is_dash(context, program)
    shell.options.update(_OPTIONS.get(program, _POSIX))
    shell.set_options(words)
    return shell.to_the_end(shell.parse(script))


class Shell(State):
    def parse(self, source: str) -> sh.Node:
        if self.dash is None and parse(source, True) != parse(source):
            return parse(source, self.is_dash())
        return parse(source, True) if self.dash else parse(source)

    def to_the_end(self, node: sh.Node) -> int:
        """Run a node as the whole life of this process."""
        try:
            self.status = self.run(node)
        except Leave as leave:
            self.status = leave.status
        status = self.status
        if trap := self.traps.pop("EXIT", ""):
            try:
                self.evaluate(trap, self.origin)
            except Leave as leave:
                if status and not leave.status:
                    self.context.replay.swallowed(blame.trap(leave.place))
                return leave.status
        return status

    def evaluate(self, source: str | sh.Node, origin: Place, *, lines: bool = False) -> int:
        saved = self.origin, self.lines
        self.origin, self.lines = origin, lines
        try:
            return self.run(self.parse(source) if isinstance(source, str) else source)
        finally:
            self.origin, self.lines = saved

    def substitute(self, source: str, line: int, output: Stream) -> int:
        child = self.fork()
        child.origin = self.at(line)
        child.context = self.context.but(stdout=output)
        if "inherit_errexit" not in child.options:
            child.options.discard("errexit")
        if self.dash:
            child.ignoring = False  # `-e` holds in there, even inside a condition
        fired = self.context.replay.fired
        status = child.to_the_end(self.parse(source))
        self._dropped(status, fired, blame.substitution(child.origin))
        return status

    def run(self, node: sh.Node) -> int:
        self.context.replay.tick()
        method = getattr(self, "_" + type(node).__name__.lower())
        self.status = status = int(method(node))
        return status

    def _checked(self, status: int, line: int, statuses: Iterable[int] = ()) -> int:
        """What bash does after each command: set PIPESTATUS, call the ERR trap, apply errexit."""
        self.status = status
        self._note_statuses(list(statuses) or [status])
        if status and not self.ignoring:
            trapped = not self.frames or "errtrace" in self.options
            if trapped and (trap := self.traps.pop("ERR", "")):
                self.evaluate(trap, self.at(line))
                self.traps["ERR"] = trap
            if "errexit" in self.options:
                raise Leave("errexit", status, self.at(line))
        return status

    def _note_statuses(self, statuses: list[int]) -> None:
        if not self.dash:
            self.vars["PIPESTATUS"] = list(map(str, statuses))

    def _condition(
        self, node: sh.Node, guarded: Sequence[sh.Node] = (), *, tested: bool = True
    ) -> int:
        saved = self.ignoring, self.context.tested
        self.ignoring, self.context = True, self.context.but(tested=tested)
        try:
            return self.run(node)
        except Leave as leave:
            self._ghost(guarded, blame.left(leave, node))
            raise
        finally:
            self.ignoring, self.context = saved[0], self.context.but(tested=saved[1])

    def _dropped(self, status: int, fired: int, note: Note) -> None:
        """Blame this place if the status is the injected failure's."""
        if status and self.context.replay.fired > fired:
            self.context.replay.swallowed(note)

    def _ghost(self, nodes: Iterable[sh.Node], note: Note) -> None:
        """Walk code that does not execute, so that a tool in it is reported as never running."""
        if not self.context.replay.ghosts:
            return
        ghost = self.fork()
        dead = self.context.dead or self.context.replay.explained(note)
        ghost.context = self.context.but(dead=dead, stdin=None, stdout=None)
        ghost.ignoring = True
        for node in nodes:
            for leaf in sh.leaves(node):
                with suppress(Leave):
                    ghost.run(leaf)

    def _simple(self, node: sh.Simple) -> int:
        return self._checked(run_simple(self, node), node.line)

    def _redirected(self, node: sh.Redirected) -> int:
        run = partial(self.run, node.body[0])
        return redirected(self, node.redirects, node.line, run, group=True)

    def _block(self, node: sh.Block) -> int:
        if node.subshell:
            return self._checked(self.fork().to_the_end(node._replace(subshell=False)), node.line)
        status = 0
        replay = self.context.replay
        for turn in turns(self.context, len(node.body), self.snapshot):
            index, child, fired = turn + 1, node.body[turn], replay.fired
            try:
                status = self.run(child)
            except Leave as leave:
                self._ghost(node.body[index:], blame.left(leave, child))
                raise
            if status and replay.fired > fired and index < len(node.body):
                replay.swallowed(blame.carried_on(self, node, index - 1))
        return status

    def _pipeline(self, node: sh.Pipeline) -> int:
        start = self.context.replay.fired
        if len(node.body) == 1:
            status = self._condition(node.body[0])
            statuses = list(map(int, self.vars.get("PIPESTATUS", ())))
        else:
            statuses = self._stages(node)
            failed = [each for each in statuses if each] if "pipefail" in self.options else []
            status = (failed or statuses)[-1]
            if not status:
                self._dropped(max(statuses), start, blame.pipe(self.at(node.line)))
        if not node.negated:
            return self._checked(status, node.line, statuses)
        self._dropped(status, start, blame.negated(self.at(node.line)))
        self._note_statuses(statuses)
        return int(not status)

    def _stages(self, node: sh.Pipeline) -> list[int]:
        statuses = []
        source = self.context.stdin
        for index, stage in enumerate(node.body, 1):
            last = index == len(node.body)
            sink = self.context.stdout if last else Stream()
            child = self.fork()
            tested = last and (self.context.tested or node.negated)
            child.context = self.context.but(stdin=source, stdout=sink, tested=tested)
            child.ignoring = self.ignoring or node.negated
            statuses.append(child.to_the_end(stage))
            source = sink
        return statuses

    def _andor(self, node: sh.AndOr) -> int:
        status = 0
        fired = self.context.replay.fired
        for index in turns(self.context, len(node.body), self.snapshot):
            child, sign = node.body[index], node.operators[index - 1] if index else ""
            if status and not self.context.replay.ghosts and "||" not in node.operators:
                break
            if sign and bool(status) == (sign == "&&"):
                self._ghost([child], blame.skipped(self.at(node.line), node.body[0], index == 1))
                continue
            if status:
                self._dropped(status, fired, blame.fallback(self, node, index))
            fired = self.context.replay.fired
            if index == len(node.operators):
                return self.run(child)
            # An unknown program is taken to succeed, unless real work waits on its failure.
            signs = node.operators[index:]
            later = zip(signs, node.body[index + 1 :], strict=True) if "||" in signs else ()
            tested = any(op == "||" and not blame.trivial(other) for op, other in later)
            status = self._condition(
                child, node.body[index + 1 :], tested=tested or self.context.tested
            )
        return status

    def _background(self, node: sh.Background) -> int:
        fired = self.context.replay.fired
        status = self.fork().to_the_end(node.body[0])
        explain = dash.background if node.by_mistake else blame.background
        self._dropped(status, fired, explain(self.at(node.line)))
        number = str(int(self.get("!") or 1000) + 1 if known(self.get("!")) else 1001)
        self.jobs[number], self.vars["!"] = status, [number]
        return 0

    def _if(self, node: sh.If) -> int:
        condition, taken, other = node.body
        fired = self.context.replay.fired
        if self._condition(condition, (taken, other)):
            taken, other = other, taken
        self._dropped(1, fired, blame.condition(self.at(node.line)))
        self._ghost([other], blame.skipped(self.at(node.line), condition))
        return self.run(taken)

    def _for(self, node: sh.For) -> int:
        items = fields_of(self, node.items, node.line)
        if len(items) > MAX_TURNS:
            items[MAX_TURNS - 1 :] = [BUNDLE.join(items[MAX_TURNS - 1 :])]
        if not items:
            self._ghost(node.body, blame.no_items(self.at(node.line)))
        status, fired = 0, self.context.replay.fired
        for item in items:
            if status:
                self._dropped(status, fired, blame.loop(self, node))
            fired = self.context.replay.fired
            self.assign(node.name, [item])
            status, stop = self._turn(node.body[0])
            if stop:
                break
        return status

    def _while(self, node: sh.While) -> int:
        condition, body = node.body
        status, before = 0, self.vars
        replay = self.context.replay
        for turn in range(MAX_TURNS + 1):
            if turn == MAX_TURNS:
                self._forget_changes(before)
            fired, asked, before = replay.fired, len(replay.asked), dict(self.vars)
            over = bool(self._condition(condition, (body,))) != node.until
            self._dropped(1, fired, blame.condition(self.at(node.line)))
            if over:
                if not turn:
                    self._ghost([body], blame.skipped(self.at(node.line), condition))
                break
            status, stop = self._turn(body)
            # A condition known only at run time would give the same answer for ever.
            if stop or self.context.dead or (len(replay.asked) > asked and not self.context.stdin):
                break
        return status

    def _forget_changes(self, before: dict[str, list[str]]) -> None:
        """The last turn of a loop stands for all the later ones, so its counters are not known."""
        for name, values in list(self.vars.items()):
            if values != before.get(name):
                self.assign(name, [blur("".join(values))])

    def _turn(self, body: sh.Node) -> tuple[int, bool]:
        try:
            return self.run(body), False
        except Leave as leave:
            if leave.kind not in ("break", "continue"):
                raise
            self._note_statuses([0])
            leave.levels -= 1
            if leave.levels > 0:
                raise
            return 0, leave.kind == "break"

    def _case(self, node: sh.Case) -> int:
        subject = text_of(self, node.subject, node.line)
        context = self.here(node.line)
        taken: list[sh.Node] = []
        falls = False
        for patterns, body, end in zip(node.patterns, node.body, node.ends, strict=True):
            texts = [pattern_of(self, pattern, node.line) for pattern in patterns]
            value = conditions.any_holds([conditions.matches(subject, text) for text in texts])
            source = f"case {node.source} in {'|'.join(texts)})"
            if falls or not conditions.decide(context, value, source, subject):
                taken.append(body)
                falls = end == ";&"
                if not end.endswith("&"):
                    break
        others = [body for body in node.body if body not in taken]
        self._ghost(others, blame.skipped(context.place, node))
        return [0, *map(self.run, taken)][-1]

    def _function(self, node: sh.Function) -> int:
        self.functions[node.name] = (node.definition, self.origin, self.lines)
        return 0

    def _extended(self, node: sh.Extended) -> int:
        if status := self.lacks("[[", node.line):
            return self._checked(status, node.line)
        words: list[str] = []
        for word in node.words:
            expand = pattern_of if words and words[-1] in ("=", "==", "!=") else text_of
            words.append(expand(self, word, node.line))
        context = self.here(node.line)
        value = conditions.evaluate(context, words, extended=True)
        status = conditions.decide(context, value, node.source, "".join(words))
        return self._checked(status, node.line)

    def _math(self, node: sh.Math) -> int:
        if status := self.lacks("((...))", node.line):
            return self._checked(status, node.line)
        result = math(self, text_of(self, text_word(node.source), node.line))
        value = result != "0" if known(result) else None
        status = conditions.decide(self.here(node.line), value, f"(({node.source}))", blur(result))
        return self._checked(status, node.line)

    def _refused(self, node: sh.Refused) -> int:
        self.needs_bash(node.source, node.line)
        return 0

    def _unparsed(self, node: sh.Unparsed) -> int:
        return self._checked(self.here(node.line).opaque(node.why, node.source), node.line)
