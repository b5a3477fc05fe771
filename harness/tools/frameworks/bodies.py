"""What the code in one scope asserts, and what stops it early."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import TYPE_CHECKING

from harness.text.regex import lazy
from harness.tools.frameworks.model import Assertion, Effect, Obstacle
from harness.tools.frameworks.scopes import Scope
from harness.tools.frameworks.source import Source, compiled, flat, line_of, span

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_TRUE = lazy(r"\(*(?i:true|1|not false|!false)\)*|(runIf|skipUnless)\((?i:false)\)?")
_FALSE = lazy(r"\(*(?i:false|0|none|not true|!true)\)*|\(*(?i:false) (&&|and) .*|.*&& false\)*")
_SURROUNDINGS = lazy(r"(?i)env|platform|GOOS|\bci\b|\bis_?(ci|win|mac)|cfg!|testing\.Short")
_BARE_RETURN = lazy(r"return\b\s*(None|nil|undefined|Ok\(\(\)\)|done\(\)|Promise\.resolve\(\))?;?$")
# Matched against an assertion without its spaces: it compares a thing with itself, or a constant.
_ALWAYS_HOLDS = lazy(
    r"(?:\w+\.)*assert(?:True|\.ok|!)?\(?(?:[tT]rue|1)\)?;?$|.*(?:orTrue|\|\|true)\)?;?$"
    r"|assert(.+)==\1$|expect\((.+)\)\.to(?:Be|Equal|StrictEqual)\(\2\)$|expect\(true\)\.toBeTruthy"
    r"|[\w.]*(?:[eE]quals?|_eq!)\((?:t,)?(.+),\3\)$|assertThat\(true\)\.isTrue"
)


def obstacle(patterns: Mapping[str, Effect], text: str, line: int) -> Obstacle | None:
    """What the first pattern that is found in the text says."""
    for pattern, effect in patterns.items():
        if match := compiled(pattern).search(text):
            condition = (match.groupdict().get("when") or "").strip()
            if _FALSE.fullmatch(condition):
                return None
            return Obstacle(effect, line, "" if _TRUE.fullmatch(condition) else condition)
    return None


class Body:
    def __init__(self, scope: Scope, source: Source) -> None:
        self.scope, self.source, self.framework = scope, source, source.framework
        self.assertions: list[Assertion] = []
        self.skips: list[Obstacle] = []
        self._returns: list[SgNode] = []
        self._continues: list[SgNode] = []
        self._last: tuple[SgNode | None, list[SgNode]] = None, []  # of `_around`
        skips, handled = list(map(compiled, self.framework.disabling_calls)), -1
        fails, asserts = compiled(self.framework.fails), compiled(self.framework.asserts)
        for node in scope.calls:
            # `expect(a).toBe(b)` is two calls that start at one place.
            start, end = span(node)
            if start == handled:
                continue
            if any(skip.match(source.text, start) for skip in skips):
                self._add_skip(node)
            elif fails.match(source.text, start, end):
                self._add_failure(node)
            elif asserts.match(source.text, start, end):
                self._add_assertion(node)
            elif _BARE_RETURN.match(source.text, start, end):
                self._returns.append(node)
            elif node.kind() == "continue_statement":
                self._continues.append(node)
            else:
                continue
            handled = start

    def early_returns(self) -> Iterator[Obstacle]:
        """A conditional return after an assertion, or in a loop, is the test's own logic."""
        for node in self._returns:
            around = {each.kind() for each in self._around(node)}
            line, conditions = line_of(node), self.conditions(node)
            last = not self.source.tokens(span(node)[1], span(self.scope.body)[1])
            nested = around & {*self.framework.closures, *self.framework.functions}
            if last or nested or conditions is None:
                continue
            condition = " and ".join(conditions)
            checked = any(each.line <= line for each in self.assertions)
            plain = not checked and not around & set(self.framework.loops)
            if not condition or plain or _SURROUNDINGS.search(condition):
                yield Obstacle("returns early", line, condition)

    def passed_over(self, values: set[str]) -> Iterator[Obstacle]:
        """Each branch that only goes on with the loop, on seeing one of a table's values."""
        for node in self._continues:
            branch = next((n for n in self._around(node) if n.field("condition")), None)
            tokens = self.source.tokens(*span(branch)) if branch else ()
            test = branch.field("condition") if branch else None
            if test and tokens == ("if", *self.source.tokens(*span(test)), "continue"):
                named = (token for token in tokens if token[0] == '"' and token[1:])
                if not values.isdisjoint(named):
                    yield Obstacle("skipped", line_of(node), flat(test.text()))

    def idle(self) -> list[tuple[int, int]]:
        """Where the functions stand that it defines and never calls."""
        inner = (n for n in self.scope.body.children() if n.kind() in self.framework.functions)
        return [span(each) for each in inner if self._is_never_called(each)]

    def conditions(self, node: "SgNode", loops: bool = True) -> list[str] | None:
        """Under which the scope reaches a node; None when it never does."""
        found, inner = [], node
        for outer in self._around(node):
            test = outer.field("condition") if outer.kind() in self.framework.branches else None
            if test and span(test)[1] <= span(inner)[0]:
                bare = test.child(1) if test.kind() == "parenthesized_expression" else test
                text = flat((bare or test).text())
                taken = outer.field("consequence") == inner
                if (_FALSE if taken else _TRUE).fullmatch(text):
                    return None
                if not (_TRUE if taken else _FALSE).fullmatch(text):
                    found.append(text if taken else f"not ({text})")
            elif outer.kind() in self.framework.functions and self._is_never_called(outer):
                return None
            elif loops and outer.kind() in self.framework.loops:
                found.append(flat(outer.text().partition("\n")[0]))
            inner = outer
        return found

    def _is_never_called(self, function: "SgNode") -> bool:
        """A decorator or an object may call a function that nothing names."""
        name, holder = function.field("name"), function.parent()
        tokens = self.source.tokens(*span(self.scope.body))
        return bool(name and holder == self.scope.body and tokens.count(name.text()) == 1)

    def _around(self, node: "SgNode") -> list["SgNode"]:
        """Its ancestors in this scope's body, nearest first."""
        if self._last[0] is not node:
            body = self.scope.body
            start, end = span(body)
            within = takewhile(lambda n: n != body and start <= span(n)[0] < end, node.ancestors())
            self._last = node, list(within)
        return self._last[1]

    def _add_skip(self, node: "SgNode") -> None:
        at_start = {f"^(?:{p})": effect for p, effect in self.framework.disabling_calls.items()}
        found = obstacle(at_start, flat(node.text()), line_of(node))
        conditions = self.conditions(node)
        if found and conditions is not None:
            condition = " and ".join(filter(None, [*conditions, found.condition]))
            self.skips.append(found._replace(condition=condition))

    def _add_failure(self, node: "SgNode") -> None:
        """In `if got != want { t.Fail() }`, the condition is what is asserted."""
        branch = next((n for n in self._around(node) if n.kind() in self.framework.branches), None)
        block = branch.field("consequence") if branch else None
        if branch and block and self.conditions(node) is not None:
            self._add(branch, span(block)[0])
        elif not block:
            self._add(node, span(node)[0] + len(node.text().partition("(")[0]))

    def _add_assertion(self, node: "SgNode") -> None:
        # What follows the condition of an `assert` statement is its message.
        checked = node.named_children()[0] if node.kind() == "assert_statement" else node
        if checked.kind() != "tuple":  # which is always true
            self._add(node, span(checked)[1])

    def _add(self, node: "SgNode", end: int) -> None:
        start = span(node)[0]
        text = flat(self.source.text[start:end])
        if self.conditions(node) is None or _ALWAYS_HOLDS.match(text[:300].replace(" ", "")):
            return
        exact = not compiled(self.framework.loose).search(_without_strings(text))
        around = self._around(node)
        conditional = any(each.kind() in self.framework.branches for each in around)
        tokens = self.source.tokens(start, end)
        statements = (each for each in around if each.kind() == "expression_statement")
        unawaited = any(self.source.match(self.framework.unawaited, each) for each in statements)
        caught = self._caught(node, around)
        self.assertions.append(
            Assertion(line_of(node), tokens, exact, conditional, unawaited, caught)
        )

    def _caught(self, node: "SgNode", around: list["SgNode"]) -> int:
        framework = self.framework
        if self._swallows(node):
            return line_of(node)
        passed_on = (framework.rethrows, framework.asserts, framework.fails)
        for inner, outer in zip([node, *around], around, strict=False):
            if outer.kind().startswith("try") and outer.field("body") == inner:
                for handler in outer.named_children():
                    if self.source.match(framework.catches, handler):
                        calls = (n for n in self.scope.calls if _within(n, handler))
                        if not any(self.source.match(p, n) for n in calls for p in passed_on):
                            return line_of(handler)
            elif inner.kind() != "with_clause" and self._swallows(outer):
                return line_of(outer)
        return 0

    def _swallows(self, node: "SgNode") -> bool:
        return node.kind() != "block" and bool(self.source.match(self.framework.swallows, node))


def _within(node: "SgNode", outer: "SgNode") -> bool:
    start, end = span(outer)
    return start <= span(node)[0] < end


def _without_strings(text: str) -> str:
    return re.sub(r"""(["'`])(?:\\.|(?!\1)[^\\])+\1""", "'s'", text)
