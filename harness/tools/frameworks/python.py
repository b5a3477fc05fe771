"""pytest and unittest."""

from harness.tools.frameworks.framework import Framework

_AT = r"^@?(?:__import__\(\S+?\))?[\w.]*\b"
_REASON = r"(?:,\s*(?:reason\s*=.*|f?\"[^\"]*\",?\s*|f?'[^']*',?\s*))?\)$"
_DOCSTRING = {"kind": "string", "inside": {"kind": "expression_statement"}}
_PARAMETRIZE = {"kind": "call", "regex": r"^[\w.]*(parametrize|parameterized\.expand)\("}
_ARGUMENT = {"kind": "argument_list", "inside": _PARAMETRIZE}
_NAMED_CASES = {"kind": "assignment", "regex": r"^\w*(?i:cases)\b", "field": "right"}
_LOOP = {"kind": "for_statement", "field": "right", "regex": r"\bassert"}
_TABLE = {
    "all": [
        {"any": [{"kind": "list"}, {"kind": "tuple"}]},
        {
            "any": [
                {"inside": _ARGUMENT, "follows": {"regex": "^,$"}},
                {"inside": _LOOP},
                {"inside": _NAMED_CASES},
            ]
        },
    ]
}

FRAMEWORK = Framework(
    languages=("python",),
    runners=("pytest", "unittest"),
    files=r"(^|/)test[^/]*\.py$|_tests?\.py$",
    sign=r"def test",
    comments={"any": [{"kind": "comment"}, _DOCSTRING]},
    strings=("string",),
    calls=("call", "assert_statement", "raise_statement", "return_statement", "continue_statement"),
    functions=("function_definition",),
    closures=("lambda",),
    groups=("class_definition",),
    variables={"assignment": "left"},
    branches=("if_statement", "elif_clause", "conditional_expression"),
    loops=("for_statement", "while_statement", "match_statement", "except_clause"),
    seen_below=("conftest.py",),
    test_name=r"test",
    redefines=True,
    setup=r"(?s).*\bautouse=True|.*\b(async)?(setUp|SetUp|setup)(Class|Module|_\w+)?$",
    tables=_TABLE,
    marks=("decorator",),
    group_marks=r"pytestmark\b|__test__\b",
    tag=r"\bmark\.(\w+)",
    parametrised=r"parametrize|parameterized",
    disabling_marks={
        rf"{_AT}skip(?:if|If)\(\s*(?P<when>.*?){_REASON}": "skipped",
        rf"{_AT}(?P<when>skipUnless\(.*?){_REASON}": "skipped",
        rf"{_AT}xfail\(\s*(?!reason|strict|raises|run\b)(?P<when>[^,]+)[,)]": "expected to fail",
        rf"{_AT}(xfail|expectedFailure)\b": "expected to fail",
        rf"{_AT}(skip|fixture|nottest)\b|^__test__\s*=\s*False": "skipped",
        rf"{_AT}parametrize\([^,]*,\s*\[\],?\s*\)$": "skipped",
        r"^@(?:\w+\.)*(?P<when>skip_\w+)": "skipped",
    },
    disabling_calls={
        r"(pytest\.skip|skip|self\.skipTest)\(|raise (unittest\.)?SkipTest": "skipped",
        r"(?P<when>(pytest\.)?importorskip\([^,)]*)": "skipped",
        r"(pytest\.)?xfail\(": "expected to fail",
        r"[\w.]*\.(add_marker|applymarker)\(\s*[\w.]*(xfail|skip)": "expected to fail",
    },
    asserts=r"(\w+\.)*_?(assert\w*|raises|warns|deprecated_call|RaisesGroup|(check|verify)_\w+)\b",
    fails=r"(pytest|self)\.fail\(|raise AssertionError|assert (False|0)\b\s*(,|$)",
    loose=r"^assert (not )?[\w.]+(\([^=]*\))?$|is not None| or "
    r"|^(?!.*==).*(!=|[^-]>|<| in |isinstance\()"
    r"|^assert len\(|\.(starts|ends)with\(|\bANY\b|approx\("
    r"|[rR]aises\((Base)?Exception\)|assert_called(_once)?\(\)"
    r"|assert(True|False|IsNotNone|(Not)?In\b|NotEqual|IsInstance|Greater|Less|Almost|Regex)"
    r"|assertEqual\(len\(",
    catches=r"except\s*:|except[^:]*\b(Exception|BaseException|AssertionError)\b",
    rethrows=r"\braise\b",
    swallows=r"with [\w.]*(suppress|[rR]aises)\([^)]*\b(AssertionError|Exception|BaseException)\b",
)
