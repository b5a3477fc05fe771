"""What each language's grammar calls the things that a rule is made of. A comma separates kinds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.formats.syntax import language_of

FILLER = "_"  # the one name in the code that completes a fragment


class CallForm(NamedTuple):
    """One way to hand arguments to something, such as a call, `new` or a JSX element."""

    kinds: str
    callee: str  # the field that holds its name
    arguments: str  # the field that holds them; empty when they are its own children
    spelling: str = "{}"


class Grammar(NamedTuple):
    family: str  # examples of one family can teach one lesson
    chains: str  # as in `a.b`
    calls: tuple[CallForm, ...]
    keywords: str  # a named argument, whose first child is the name
    strings: str
    types: str
    loops: str
    functions: str
    # Each construct that a call may need around it, by the word for it.
    wrappers: Mapping[str, str]
    # What a fragment may lack before and after it, in the order in which to try them.
    surroundings: tuple[tuple[str, str], ...]
    tests: tuple[str, ...]  # globs; nearly every project has use for the first
    programs: tuple[str, ...]  # globs for entry points, which may do what a library may not
    built_string: Mapping[str, Any]  # an ast-grep rule
    spreads: str = ""
    globals: frozenset[str] = frozenset()  # names that need no import


_PYTHON = Grammar(
    family="python",
    chains="attribute",
    calls=(CallForm("call", "function", "arguments"),),
    keywords="keyword_argument",
    strings="string",
    types="",
    loops="for_statement, while_statement",
    functions="function_definition",
    wrappers={"await": "await", "with": "with_item"},
    surroundings=(
        *(("", ""), ("try:\n    ...\n", ""), ("if _:\n    ...\n", "")),
        *(("", "\ndef _():\n    ..."), ("_(\n", "\n)"), ("{\n", "\n}"), ("(_\n", "\n)")),
    ),
    tests=("tests/", "test_*.py", "*_test.py", "conftest.py"),
    programs=("__main__.py", "cli.py", "scripts/"),
    built_string={
        "any": [
            {"kind": "string", "has": {"kind": "interpolation"}},
            {"kind": "concatenated_string", "has": {"kind": "interpolation", "stopBy": "end"}},
            {"kind": "binary_operator", "has": {"kind": "string", "stopBy": "end"}},
            {"kind": "call", "regex": r"""(?s)^["'].*["']\.format\("""},
        ]
    },
    spreads="dictionary_splat",
)
_SCRIPT_CALLS = (
    CallForm("call_expression", "function", "arguments"),
    CallForm("new_expression", "constructor", "arguments", "new {}"),
)
_JSX = CallForm("jsx_opening_element, jsx_self_closing_element", "name", "", "<{}>")
_TYPESCRIPT = Grammar(
    family="javascript",
    chains="member_expression",
    calls=_SCRIPT_CALLS,
    keywords="pair, shorthand_property_identifier",
    strings="string, template_string",
    types="type_identifier",
    loops="for_statement, for_in_statement, while_statement",
    functions="function_declaration, function_expression, arrow_function, method_definition",
    wrappers={"await": "await_expression, return_statement", "try": "try_statement"},
    surroundings=(
        *(("", ""), ("class _ {\n", "\n}"), ("class _ {\n", "\n_() {}\n}"), ("_({\n", "\n})")),
        *(("_(\n", "\n)"), ("try {\n", ""), ("if (_) {\n", ""), ("_\n", ""), ("<_\n", "\n/>")),
        *(("<>\n", "\n</>"), ("switch (_) {\n", "\n}"), ("function _(\n", "\n) {}")),
    ),
    tests=("*.test.*", "*.spec.*", "__tests__/", "test/", "tests/"),
    programs=("cli.*", "bin/", "scripts/"),
    built_string={
        "any": [
            {"kind": "template_string", "has": {"kind": "template_substitution"}},
            {"kind": "binary_expression", "has": {"kind": "string", "stopBy": "end"}},
        ]
    },
    spreads="spread_element",
    globals=frozenset(
        {"fetch", "console", "localStorage", "sessionStorage", "document", "location", "history"}
        | {"navigator", "setTimeout", "setInterval", "alert", "confirm", "crypto"}
    ),
)
_TSX = _TYPESCRIPT._replace(
    calls=(*_SCRIPT_CALLS, _JSX), keywords=f"{_TYPESCRIPT.keywords}, jsx_attribute"
)
_GO = Grammar(
    family="go",
    chains="selector_expression, qualified_type",
    calls=(
        CallForm("call_expression", "function", "arguments"),
        CallForm("composite_literal", "type", "body", "{}{{}}"),
    ),
    keywords="keyed_element",
    strings="interpreted_string_literal, raw_string_literal",
    types="type_identifier",
    loops="for_statement",
    functions="function_declaration, method_declaration",
    wrappers={"defer": "defer_statement"},
    surroundings=(
        *(("", ""), ("type _ struct {\n", "\n}"), ("_ = _{\n", "\n}"), ("_(\n", "\n)")),
        *(("if _ {\n", ""), ("switch {\n", "\n}")),
    ),
    tests=("*_test.go",),
    programs=("main.go", "cmd/"),
    built_string={
        "any": [
            {"kind": "call_expression", "regex": r"^fmt\.Sprintf\("},
            {"kind": "binary_expression", "regex": '["`]'},
        ]
    },
)
_RUST = Grammar(
    family="rust",
    chains="field_expression, scoped_identifier, scoped_type_identifier",
    calls=(
        CallForm("call_expression", "function", "arguments"),
        CallForm("macro_invocation", "macro", "", "{}!"),
    ),
    keywords="field_initializer",
    strings="string_literal, raw_string_literal",
    types="type_identifier, primitive_type",
    loops="for_expression, while_expression, loop_expression",
    functions="function_item",
    wrappers={"await": "await_expression"},
    surroundings=(
        *(("", ""), ("fn _() {\n", "\n}"), ("struct _ {\n", "\n}"), ("fn _() { _ {\n", "\n} }")),
        *(("fn _() { _\n", "\n}"), ("fn _() { match _ {\n", "\n} }"), ("", "\nstruct _;")),
        ("fn _() { _(\n", "\n) }"),
    ),
    tests=("tests/", "benches/"),
    programs=("main.rs", "bin/", "build.rs", "examples/"),
    built_string={"regex": r"^&?format!"},
)
GRAMMARS = {
    "python": _PYTHON,
    "typescript": _TYPESCRIPT,
    "tsx": _TSX,
    "javascript": _TSX._replace(types=""),
    "go": _GO,
    "rust": _RUST,
}


def kinds(listed: str) -> list[str]:
    return listed.split(", ")


def known_language(path: str) -> str | None:
    language = language_of(path)
    return language if language in GRAMMARS else None


def family_of(path: str) -> str | None:
    language = known_language(path)
    return GRAMMARS[language].family if language else None
