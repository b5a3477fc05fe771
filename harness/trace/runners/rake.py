"""rake. Ruby is not parsed: blocks are found by their indentation, and statements by their form."""

import posixpath
import re
from typing import NamedTuple

from harness.errors import Place, suggest
from harness.formats.remedy import RemoveText
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import (
    MAX_DEPTH,
    Budget,
    assignments,
    beside,
    find_up,
    until_failure,
)

_FILES = ("Rakefile", "rakefile", "Rakefile.rb")
_STRING = r""""(?:[^"\\]|\\.)*"|'[^']*'"""
_WORDS = lazy(rf"%[wiWI][\[({{]([^\])}}]*)|({_STRING})|:(\w+)|(\*?[A-Za-z_][\w.:]*)")
_TASK = lazy(rf"(?:multi)?task\b[\s(]*(?::?({_STRING})|:?(\w+))(.*)", re.DOTALL)
_LIBRARY = lazy(r"([\w:]*Task)\.(?:new|create)\b(.*)", re.DOTALL)
_INVOKE = lazy(r"Rake::Task\[(.+?)\]\.(invoke|execute|enhance|clear)(.*)")
_COMMAND = lazy(r"(?:(exit|abort|raise|fail)\b.*?)?\b(sh|system|exec|ruby)\b[ (]\s*(.+)", re.S)
_MODIFIER = lazy(rf"((?:{_STRING}|[^\"'])+?)\s+(if|unless)\s+(.*)")
_INLINE_BLOCK = lazy(r"((?:task|[\w:]+Task\.new).*?)\s\{\s*(?:\|.*?\|)?(.*)\}")
_OR_FAIL = lazy(r"\s(?:\|\||or)\s+(?=exit|abort|raise|fail)")
_CLEAN_EXIT = lazy(r"exit[ (]*(0|true)?\)?")
_LIBRARIES = {"RuboCop::RakeTask": "rubocop", "RSpec::Core::RakeTask": "spec"}
_FROM_GEMS = lazy(r"load_tasks|\bimport\b|\bload\b|require|Hoe")


class Node(NamedTuple):
    place: Place
    text: str
    body: list["Node"]


class Task(NamedTuple):
    node: Node
    namespace: str
    needs: list[str]
    library: str = ""


class _Next(Exception):
    """`next` ends the innermost `do` block."""


class _CleanExit(Exception):
    """rake ends with status 0."""


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], {"-f", "--rakefile", "-C", "--directory", "-r", "-I"})
    if arguments.has("-T", "--tasks", "-n", "--dry-run", "-P", "-D", "--version", "-V"):
        return 0
    context = context.cd(arguments.value("-C", "--directory") or ".")
    if (path := find_up(context, _FILES, arguments.value("-f", "--rakefile"))) is None:
        return context.broken("There is no Rakefile for this command.")
    env = assignments(arguments.operands)
    goals = [word.partition("[")[0] for word in arguments.operands if "=" not in word]
    inner, runner = beside(context, path).with_env(env).but(handed=None), _Run(context.tree, path)
    try:
        return until_failure(runner.invoke(inner, goal, "") for goal in goals or ["default"])
    except _CleanExit:
        return 0


def _outline(path: str, source: str) -> list[Node]:
    """Statements, each with those indented below it."""
    top: list[Node] = []
    open_blocks, text, start, indent = [(-1, top)], "", 1, 0
    for number, line in enumerate(source.split("\n"), 1):
        if not text:
            start, indent = number, len(line) - len(line.lstrip())
        text += " " + re.sub(rf"({_STRING})|#(?!\{{).*", lambda m: m[1] or "", line).strip()
        bare = re.sub(_STRING, "", text)
        unclosed = bare.count("(") + bare.count("[") > bare.count(")") + bare.count("]")
        if (unclosed or bare.endswith((",", "\\", "=>"))) and number - start < MAX_DEPTH:
            continue
        if text := text.strip():
            # The `rescue` of a `do` block stands level with the block's first line.
            above = [body for depth, body in open_blocks if depth < indent][-1][-1:]
            if text.startswith("rescue") and above and re.search(r"\bdo\b", above[0].text):
                indent += 1
            while open_blocks[-1][0] >= indent or len(open_blocks) > MAX_DEPTH:
                open_blocks.pop()
            node = Node(Place(path, start), text, [])
            if inline := _INLINE_BLOCK.fullmatch(text):
                node = Node(node.place, inline[1], [Node(node.place, inline[2].strip(), [])])
            open_blocks[-1][1].append(node)
            open_blocks.append((indent, node.body))
        text = ""
    return top


def _words(text: str) -> list[str]:
    """The strings and symbols in an argument list. Anything else is computed."""
    found = []
    for listed, string, symbol, other in _WORDS.findall(re.split(r"\sdo\b|,\s*\w+:\s", text)[0]):
        if string:
            found.append(re.sub(r"#\{[^}]*\}", COMPUTED, string[1:-1]).replace('\\"', '"'))
        else:
            found += listed.split() or [symbol or COMPUTED * bool(other)]
    return [word for word in found if word]


@per_tree
def _read(tree: Tree, path: str) -> tuple[dict[str, list[Task]], str]:
    tasks: dict[str, list[Task]] = {}
    below = tree.under(posixpath.dirname(path))
    extra = [p for p in below if p.endswith(".rake") and re.search(r"(rakelib|tasks)/", p)]
    sources = {file: tree.read(file) or "" for file in (*extra, path)}
    for file, source in sources.items():
        _collect(_outline(file, source), "", tasks)
    return tasks, "\n".join(sources.values())


def _collect(nodes: list[Node], namespace: str, tasks: dict[str, list[Task]]) -> None:
    for node in nodes:
        if task := _TASK.match(node.text):
            name = task[1][1:-1] if task[1] else task[2]
            needs = task[3].partition("=>")[2] or (task[3] if task[3].startswith(":") else "")
            found = Task(node, namespace, _words(needs.removeprefix(":")))
            tasks.setdefault(namespace + name, []).append(found)
        elif library := _LIBRARY.search(node.text):
            kind, (head, _, needs) = library[1].lstrip(":"), library[2].partition("=>")
            keyed = re.match(r"\((\w+):(.*)", head)
            name = keyed[1] if keyed else (_words(head) or [_LIBRARIES.get(kind, "test")])[0]
            found = Task(node, namespace, _words(keyed[2] if keyed else needs), kind)
            tasks.setdefault(namespace + name, []).append(found)
        elif (call := _INVOKE.match(node.text)) and call[2] in ("clear", "enhance"):
            name = "".join(_words(call[1])[:1])
            added = [*tasks.get(name, []), Task(node, namespace, _words(call[3]))]
            tasks[name] = added if call[2] == "enhance" else []
        elif node.text.startswith("namespace"):
            _collect(node.body, f"{namespace}{''.join(_words(node.text[9:])[:1])}:", tasks)
        elif not node.text.startswith(("rescue", "def ")):
            _collect(node.body, namespace, tasks)


class _Run:
    def __init__(self, tree: Tree, path: str) -> None:
        self._tasks, self._source = _read(tree, path)
        self._done: set[str] = set()
        self._budget = Budget()

    def invoke(self, context: Context, name: str, namespace: str) -> int:
        parts = namespace.split(":")[:-1]
        scoped = (":".join([*parts[:n], name]) for n in range(len(parts), -1, -1))
        full = next((each for each in scoped if each in self._tasks), None)
        if full is None:
            return self._missing(context, name)
        key = ("rake", context.cwd, full)
        if full in self._done or (inner := self._budget.enter(context, key)) is None:
            return 0
        self._done.add(full)
        tasks = self._tasks[full]
        return until_failure(
            self.invoke(inner.via(task.node.place), need, task.namespace)
            for task in tasks
            for need in task.needs
        ) or until_failure(self._act(inner.via(task.node.place), task) for task in tasks)

    def _missing(self, context: Context, name: str) -> int:
        if COMPUTED in name:
            return context.opaque("The rake task is computed at run time.", self._source.lower())
        if _FROM_GEMS.search(self._source) or re.search(r"[./]", name):
            hints = name.replace(":", " ") + " rspec" * (name in ("spec", "default"))
            return context.opaque(f"The rake task '{name}' may come from a gem.", hints)
        return context.broken(f"There is no rake task '{name}'.{suggest(name, self._tasks)}")

    def _act(self, context: Context, task: Task) -> int:
        if not task.library:
            return self._do(context, task.node.body, task.namespace)
        if task.library in ("Rake::TestTask", "Minitest::TestTask"):
            return context.run(["minitest"])
        if task.library not in _LIBRARIES:
            return 0
        words, lenient = ["rubocop" if "RuboCop" in task.library else "rspec"], None
        for node in task.node.body:
            setting = re.match(r"\w+\.(\w+)\s*(?:\+?=|<<)\s*(.*)", node.text)
            if setting and setting[1] in ("options", "patterns", "rspec_opts"):
                words += [part for word in _words(setting[2]) for part in word.split()]
            elif setting and setting[1] == "fail_on_error" and setting[2] == "false":
                lenient = node.place
        status = context.run(words)
        if lenient:
            why = "`fail_on_error = false` makes the rake task pass whatever it finds."
            fix = RemoveText(lenient, say=f"Remove it at {lenient}.")
            return context.swallow(status, lenient, why, fix)
        return status

    def _do(self, context: Context, nodes: list[Node], namespace: str) -> int:
        try:
            return self._block(context, nodes, namespace)
        except _Next:
            return 0

    def _block(self, context: Context, nodes: list[Node], namespace: str) -> int:
        status, taken = 0, False
        for node in nodes:
            word, _, rest = node.text.partition(" ")
            inner = context.via(node.place)
            if word == "rescue":
                if status and not re.search(r"LoadError|Interrupt|Errno", rest):
                    why = "This `rescue` catches the command's failure."
                    context.swallow(status, node.place, why, "Raise the error again.")
                    status = self._block(context, node.body, namespace)
            elif status:
                continue
            elif word == "case":
                taken = False
                status = self._block(context, node.body, namespace)
            elif word in ("if", "unless", "elsif", "when", "else"):
                if word in ("if", "unless") or not taken:
                    taken = word == "else" or self._holds(inner, rest) == (word != "unless")
                    status = self._block(context, node.body, namespace) if taken else 0
            else:
                status = self._statement(inner, node.text, namespace, node.body)
        return status

    def _holds(self, context: Context, condition: str) -> bool:
        if command := re.fullmatch(r"(!?)\s*system\b(.*)", condition):
            return bool(self._command(context.but(tested=True), command[2])) == bool(command[1])
        if variable := re.fullmatch(r"""ENV\[['"](\w+)['"]\]""", condition):
            return variable[1] in context.env
        return context.choose(condition)

    def _statement(self, context: Context, text: str, namespace: str, body: list[Node]) -> int:
        if modified := _MODIFIER.fullmatch(text):
            if self._holds(context, modified[3]) != (modified[2] == "if"):
                return 0
            text = modified[1]
        if text == "next":
            raise _Next
        if _CLEAN_EXIT.fullmatch(text):
            raise _CleanExit
        if call := _INVOKE.search(text):
            return self.invoke(context, "".join(_words(call[1])[:1]), namespace)
        if folder := re.match(r"(?:Dir\.|FileUtils\.)?(?:chdir|cd)\b(.*)", text):
            return self._do(context.cd("".join(_words(folder[1])[:1])), body, namespace)
        if command := _COMMAND.match(text):
            arguments, *fallback = _OR_FAIL.split(command[3])
            status = 0 if command[2] == "ruby" else self._command(context, arguments)
            raises = command[1] or not all(map(_CLEAN_EXIT.fullmatch, fallback))
            if (command[2] == "system" and not raises) or (body and "|" in text):
                handled = any(re.search(r"\b(exit|abort|raise|fail)\b", n.text) for n in body)
                why = f"Here, Ruby's `{command[2]}` does not raise when the command fails."
                if not handled and "exception: true" not in text:
                    return context.swallow(status, context.place, why, "Use `sh` with no block.")
            return status
        if re.match(r"(abort|raise|fail)\b|exit[ (]+([1-9]|false)", text):
            return 1
        if re.search(r"`|%x|RuboCop|RSpec|Open3", text):
            return context.opaque("This Ruby code is not followed.", text.lower())
        if text == "begin":
            return self._block(context, body, namespace)
        try:
            return self._do(context, body, namespace)
        except _CleanExit:  # any other block may never be called, as that of `trap`
            return 0

    def _command(self, context: Context, arguments: str) -> int:
        words = _words(re.sub(r"^[\s(]*\{.*?\},", "", arguments))
        if words and words[0].startswith(COMPUTED):
            return context.opaque("Ruby code computes the command.", self._source.lower())
        if len(words) == 1:
            return context.shell(words[0], context.place, lines=False)
        return context.run(words)
