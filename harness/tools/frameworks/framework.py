"""How tests are written in one language. docs/guard-tests.md says how to add one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.tools.frameworks.model import Effect

NEVER = "(?!)"
Kinds = tuple[str, ...]


class Framework(NamedTuple):
    """Kinds and rules are ast-grep's. A pattern is a regex, matched at the start of a node."""

    languages: tuple[str, ...]
    runners: tuple[str, ...]  # the ids of the tools that run such tests
    files: str  # searched in a path: where tests usually are
    sign: str  # searched in a file: without it, the file is not parsed

    # The grammar.
    comments: Mapping[str, Any]  # a rule
    strings: Kinds
    calls: Kinds  # and whatever else can assert, throw, return or match `group_marks`
    functions: Kinds  # named ones
    closures: Kinds
    groups: Kinds = ()
    variables: Mapping[str, str] = {}  # kind: the field that holds the name
    branches: Kinds = ("if_statement",)
    loops: Kinds = ()  # and whatever else makes its content depend on values, such as a switch

    # Whose helpers a file can use with no import.
    seen_below: tuple[str, ...] = ()  # those of files with these names, in any folder above it
    sees_folder: bool = False  # those of its own folder

    # What is a test.
    test_name: str = NEVER
    test_mark: str = NEVER
    test_call: str = NEVER  # all of the callee in `it("title", ...)`
    group_call: str = NEVER
    setup: str = NEVER  # the marks and the name of a function that runs before the tests
    setup_call: str = NEVER
    beside_code: bool = False  # what stands outside a test's group is the code under test
    redefines: bool = False  # a later function or group replaces one of the same name
    tables: Mapping[str, Any] = {}  # a rule for a table, each of whose children is a case
    cases: Mapping[str, Any] = {}  # a rule for the cases that stand in no table
    row_loop: str = NEVER  # the head of a loop that makes a test of each row

    # Marks: decorators, attributes and annotations, or the callee and options of a test call.
    marks: Kinds = ()
    group_marks: str = NEVER  # what marks the group or file that it stands in
    tag: str = NEVER  # searched in a mark: group 1 is a name by which a runner can select
    parametrised: str = NEVER  # searched in a mark
    # Searched in a mark. The first that matches counts, and a group `when` is its condition.
    disabling_marks: Mapping[str, Effect] = {}
    focus: str = NEVER  # searched in a mark: it hides the file's other tests

    # What a test does.
    selected_by: str = NEVER  # searched in a file: a condition in a body that a runner can set
    disabling_calls: Mapping[str, Effect] = {}
    asserts: str = NEVER
    fails: str = NEVER  # fails outright, so that the condition around it is the assertion
    loose: str = NEVER  # searched in an assertion that many values satisfy
    catches: str = NEVER  # a handler of a `try` that a failed assertion would reach
    rethrows: str = NEVER  # searched in such a handler, besides `asserts` and `fails`
    unawaited: str = NEVER  # a statement whose assertions may run after the test has ended
    swallows: str = NEVER  # a call or statement that drops a failure inside it
