"""Parse bash with tree-sitter's grammar (through ast-grep).

The grammar supplies the structure: statements, conditionals, loops, functions, here-documents.
It binds redirections and `!` more loosely than bash does, so each list is flattened into a row of
commands and operators, and grouped again with bash's own precedence.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ast_grep_py import SgNode, SgRoot

from harness.trace.shell import syntax as sh
from harness.trace.shell.syntax import Assignment, Node, Part, Redirect, Span, Word
from harness.trace.shell.words import BadSyntax, as_word, text_word, tokens

MAX_SCRIPT_CHARS = 300_000

_ROWS = {"list", "pipeline", "negated_command", "redirected_statement"}
_PUNCTUATION = {"&&", "||", "|", "|&", "!", "&", ";"}
_KEYWORDS = {"then", "fi", "else", "elif", "do", "done", "esac", "}", "{", "if", "for", "while"}
_TEXT = {
    *("command", "declaration_command", "unset_command", "test_command"),
    *("variable_assignment", "variable_assignments", "file_redirect", "herestring_redirect"),
}
# The grammar takes `!` and `time` only before a simple command. Before any other, `time` is
# blanked and `!` is written as a pipeline stage, which `_flatten` turns back. No offset moves.
_COMPOUND = r"[ \t](?=[ \t]*(?:\{|if|for|while|until|case)\s)"
_NEGATED, _TIMED = (re.compile(rf"(?<![^\s;&|(]){word}{_COMPOUND}") for word in ("!", "time"))
_NOT = "\ue005"


class _Token(NamedTuple):
    line: int
    value: Word | Assignment | Redirect
    source: str


_Row = list[tuple[str | _Token | Node, int, int]]  # each with its start and end


@lru_cache(maxsize=4096)
def parse(source: str) -> Node:
    """A script that does not parse is one Unparsed node."""
    if len(source) > MAX_SCRIPT_CHARS:
        return sh.Unparsed(0, source, f"This script is over {MAX_SCRIPT_CHARS:,} characters long.")
    text = _NEGATED.sub(f"{_NOT}|", _TIMED.sub(" " * len("time "), source)) + "\n"
    try:
        root = SgRoot(text.encode(errors="replace").decode(), "bash").root()
        return _block(source, 0, root.children() if root.kind() == "program" else [root])
    except (BadSyntax, RecursionError):
        return sh.Unparsed(0, source)


def _line(node: SgNode) -> int:
    return node.range().start.line


def _ends(node: SgNode) -> tuple[int, int]:
    return (where := node.range()).start.index, where.end.index


def _block(script: str, line: int, nodes: Iterable[SgNode], *, subshell: bool = False) -> sh.Block:
    row: _Row = []
    for node in nodes:
        if node.is_named() and row and row[-1][0] not in ("&", ";"):
            row.append((";", row[-1][2], row[-1][2]))
        _flatten(script, node, row)
    return sh.Block(line, *_Grouper(script, row).statements(), subshell)


def _flatten(script: str, node: SgNode, row: _Row) -> None:
    kind = node.kind()
    if kind in _ROWS:
        for child in node.children():
            _flatten(script, child, row)
    elif kind in _TEXT:
        _lex(node, row)
    elif kind == "|" and row and isinstance(last := row[-1][0], _Token) and last.source == _NOT:
        row[-1] = ("!", *row[-1][1:])
    elif kind in _PUNCTUATION:
        row.append((kind, *_ends(node)))
    elif kind == "heredoc_redirect":
        _heredoc(script, node, row)
    elif kind != "comment" and node.is_named():
        row.append((_compound(script, node, kind), *_ends(node)))
    elif kind != "comment" and not node.text():  # a keyword that the grammar had to invent
        raise BadSyntax


def _lex(node: SgNode, row: _Row) -> None:
    source, line, ends = node.text().replace(f"{_NOT}|", "! "), _line(node), _ends(node)
    if source.startswith("(("):
        row.append((sh.Math(line, source[2:-2]), *ends))
        return
    found = tokens(source)
    if source.startswith("[[") and source.endswith("]]"):
        inner = [t for t, _, _ in found[1:-1] if t != "\n"]
        words = ((Part("text", t),) if isinstance(t, str) else as_word(t) for t in inner)
        row.append((sh.Extended(line, tuple(words), source), *ends))
        return
    redirect = ""
    for token, start, end in found:
        if not isinstance(token, str):
            value = Redirect(redirect, as_word(token)) if redirect else token
            item = _Token(line + source.count("\n", 0, start), value, source[start:end])
            row.append((item, ends[0] + start, ends[0] + end))
            redirect = ""
        elif token in _PUNCTUATION or token == "\n":
            row.append((token, ends[0] + start, ends[0] + end))
        elif token in "()":
            raise BadSyntax
        else:
            redirect = token


def _heredoc(script: str, node: SgNode, row: _Row) -> None:
    import textwrap

    children = node.children()
    texts = {child.kind(): child.text() for child in children}
    body = texts.get("heredoc_body", "")
    if "<<-" in texts:
        body = "\n".join(line.lstrip("\t") for line in body.split("\n"))
    body = textwrap.dedent(body).removesuffix("\n")
    raw = any(mark in texts.get("heredoc_start", "") for mark in "'\"\\")
    word = (Part("text", body, True),) if raw else text_word(body)
    row.append((_Token(_line(node), Redirect("<<<", word), ""), *_ends(node)))
    for child in children:
        kind = child.kind()
        if kind in ("word", "string", "raw_string", "concatenation", "number"):
            _lex(child, row)
        elif not kind.startswith(("heredoc_", "file_descriptor")):
            _flatten(script, child, row)


def _compound(script: str, node: SgNode, kind: str) -> Node:
    line, children = _line(node), node.children()
    kinds = [child.kind() for child in children]
    if kind == "compound_statement" and kinds[0] == "((":
        return sh.Math(line, node.text()[2:-2])
    if kind in ("compound_statement", "subshell", "do_group", "else_clause"):
        return _block(script, line, children, subshell=kind == "subshell")
    if kind == "if_statement" and "then" in kinds and children[-1].text() == "fi":
        return _if(script, line, children)
    if "ERROR" in kinds or kind == "ERROR":
        raise BadSyntax
    if kind == "function_definition":
        start = max(i for i, name in enumerate(kinds) if name in ("word", ")")) + 1
        row: _Row = []
        for child in children[start:]:
            _flatten(script, child, row)
        name = children[kinds.index("word")].text()
        return sh.Function(line, name, _Grouper(script, row).statements()[0][0])
    if kind == "case_statement":
        items = [_case_item(script, child) for child in children if child.kind() == "case_item"]
        patterns, bodies = (tuple(item[0] for item in items), tuple(item[1] for item in items))
        return sh.Case(line, bodies, _words(children[1:2])[0], patterns, children[1].text())
    if kind not in ("while_statement", "for_statement", "c_style_for_statement"):
        raise BadSyntax
    body = _compound(script, children[-1], kinds[-1])
    if kind == "while_statement":
        return sh.While(line, (_block(script, line, children[1:-1]), body), kinds[0] == "until")
    if kind == "c_style_for_statement":
        counter = node.text().partition("((")[2].partition("=")[0].strip()
        return sh.For(line, (body,), counter, ((Part("param", "RANDOM"),),))
    every = ((Part("param", "@", True),),)
    return sh.For(
        line, (body,), children[1].text(), _words(children[3:-1]) if "in" in kinds else every
    )


def _if(script: str, line: int, children: Sequence[SgNode]) -> Node:
    kinds = [child.kind() for child in children]
    if "then" not in kinds:
        raise BadSyntax
    then = kinds.index("then")
    end = next((i for i, kind in enumerate(kinds) if kind.endswith("_clause")), len(kinds))
    other: Node = sh.Block(line, ())
    if end < len(kinds) and kinds[end] == "elif_clause":
        other = _if(script, _line(children[end]), [*children[end].children(), *children[end + 1 :]])
    elif end < len(kinds):
        other = _compound(script, children[end], kinds[end])
    test, taken = (_block(script, line, part) for part in (children[:then], children[then:end]))
    return sh.If(line, (test, taken, other))


def _case_item(script: str, node: SgNode) -> tuple[tuple[Word, ...], Node]:
    children = node.children()
    close = next((i for i, child in enumerate(children) if child.kind() == ")"), None)
    if close is None:
        raise BadSyntax
    return _words(children[:close]), _block(script, _line(node), children[close + 1 :])


def _words(nodes: Iterable[SgNode]) -> tuple[Word, ...]:
    found = (token for node in nodes if node.is_named() for token, _, _ in tokens(node.text()))
    return tuple(as_word(token) for token in found if not isinstance(token, str))


class _Grouper:
    """Group a row: redirections bind tightest, then `|`, `!`, `&&` and `||`, then `;` and `&`."""

    def __init__(self, script: str, row: _Row) -> None:
        self._script, self._row = script, row
        self._next = 0

    def _peek(self) -> str | _Token | Node | None:
        return self._row[self._next][0] if self._next < len(self._row) else None

    def _take(self, *operators: str) -> str | None:
        if not isinstance(top := self._peek(), str) or top not in operators:
            return None
        self._next += 1
        return top

    def _since(self, first: int) -> Span:
        end = max(end for _, _, end in self._row[first : self._next])  # a here-document ends last
        return Span(self._script, self._row[first][1], end)

    def statements(self) -> tuple[tuple[Node, ...], tuple[Span, ...]]:
        found, spans = list[Node](), []
        while (first := self._next) < len(self._row):
            if not self._take(";", "\n"):
                node = self._and_or()
                found.append(sh.Background(node.line, (node,)) if self._take("&") else node)
                spans.append(self._since(first))
        return tuple(found), tuple(spans)

    def _and_or(self) -> Node:
        first = self._next
        body, operators, spans = [self._pipeline()], [], [self._since(first)]
        while operator := self._take("&&", "||"):
            first = self._next - 1
            operators.append(operator)
            body.append(self._pipeline())
            spans.append(self._since(first))
        if not operators:
            return body[0]
        return sh.AndOr(body[0].line, tuple(body), tuple(operators), tuple(spans))

    def _pipeline(self) -> Node:
        negated = False
        while self._take("!"):
            negated = not negated
        body = [self._command()]
        while self._take("|", "|&"):
            body.append(self._command())
        if len(body) == 1 and not negated:
            return body[0]
        return sh.Pipeline(body[0].line, tuple(body), negated)

    def _command(self) -> Node:
        while self._take("\n"):
            pass
        start, first = self._next, self._peek()
        if first is None or isinstance(first, str):
            raise BadSyntax
        self._next += not isinstance(first, _Token)
        found: list[_Token] = []
        while isinstance(top := self._peek(), _Token):
            found.append(top)
            self._next += 1
        redirects = tuple(t.value for t in found if isinstance(t.value, Redirect))
        if not isinstance(first, _Token):
            return sh.Redirected(first.line, (first,), redirects) if redirects else first
        words = tuple(t.value for t in found if not isinstance(t.value, Redirect))
        if first.source in _KEYWORDS:
            raise BadSyntax
        source = " ".join(t.source for t in found if not isinstance(t.value, Redirect))
        return sh.Simple(first.line, words, redirects, source, self._since(start))
