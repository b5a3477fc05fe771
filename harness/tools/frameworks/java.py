"""JUnit 4 and 5, with AssertJ, Hamcrest and Mockito."""

from harness.tools.frameworks.framework import Framework

_SOURCE = {"kind": "annotation", "regex": "^@(Value|Csv)Source", "stopBy": "end"}
_TABLE = {"kind": "element_value_array_initializer", "inside": _SOURCE}
_AT = r"^@(?:\w+\.)*"

FRAMEWORK = Framework(
    languages=("java",),
    runners=("junit",),
    files=r"(^|/)Test\w*\.java$|(Tests?|TestCase|IT)\.java$",
    sign=r"@[\w.]*Test",
    comments={"any": [{"kind": "line_comment"}, {"kind": "block_comment"}]},
    strings=("string_literal", "character_literal"),
    calls=("method_invocation", "assert_statement", "throw_statement", "return_statement"),
    functions=("method_declaration",),
    closures=("lambda_expression",),
    groups=("class_declaration",),
    loops=("for_statement", "enhanced_for_statement", "while_statement", "catch_clause"),
    sees_folder=True,
    test_mark=rf"{_AT}(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b",
    setup=r"(?s).*@Before",
    tables=_TABLE,
    marks=("annotation", "marker_annotation", "private"),
    tag=rf"{_AT}(?:Tag|Category)\(\W*([\w-]+)",
    parametrised=r"ParameterizedTest|RepeatedTest|TestFactory",
    disabling_marks={
        rf"{_AT}(Disabled|Ignore)\b|^private$": "skipped",
        rf"{_AT}(?P<when>(Disabled|Enabled)(On|If|For|In).*)": "skipped",
        rf"{_AT}Test\(.*\b(?P<when>expected)\s*=": "expected to fail",
    },
    disabling_calls={
        r"(\w+\.)?(assumeTrue\(false|assumeFalse\(true|abort\()": "skipped",
        r"(\w+\.)?(?P<when>assume[A-Z].*)": "skipped",
    },
    asserts=r"(?s)(\w+\.)*(assert|verify|check|then)\w*[( ]|.*\.(andExpect|expect[A-Z])\w*\(",
    fails=r"(\w+\.)?fail\(|throw new AssertionError",
    loose=r"assert(NotNull|True|NotEquals|InstanceOf)\(|assertThrows\((Exception|Throwable)\."
    r"|\.(isNot(Null|Empty|Blank|EqualTo)|contains|isInstanceOf|is(Greater|Less)Than\w*|isCloseTo)\(",
    catches=r"catch\s*\([^)]*\b(Throwable|Error|Assertion\w*Error)\b",
)
