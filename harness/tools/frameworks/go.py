"""Go's testing package, with testify."""

from harness.tools.frameworks.framework import Framework

_OF_CASES = {"field": "type", "regex": r"^(\[|map\[)[^{]*(struct\s*\{|[cC]ase|[tT]est)"}
_TABLE = {"kind": "literal_value", "inside": {"kind": "composite_literal", "has": _OF_CASES}}
_T = r"(t|tt|tb|\w+\.T\(\))"

FRAMEWORK = Framework(
    languages=("go",),
    runners=("go-test",),
    files=r"_test\.go$",
    sign=r"(?m)^func (\(.*\) )?(Test|Fuzz)",
    comments={"kind": "comment"},
    strings=("interpreted_string_literal", "raw_string_literal", "rune_literal"),
    calls=("call_expression", "return_statement", "continue_statement"),
    functions=("function_declaration", "method_declaration"),
    closures=("func_literal",),
    variables={"var_spec": "name"},
    loops=("for_statement", "expression_case", "type_case", "communication_case", "default_case"),
    sees_folder=True,
    test_name=r"(?!TestMain$)(Test|Fuzz)(?![a-z])",
    test_call=r"(t|s|suite)\.Run",
    setup=r"Setup(Test|Suite)$",
    tables=_TABLE,
    selected_by=r"testing\.Short",
    disabling_calls={rf"{_T}\.Skip(f|Now)?\(": "skipped"},
    asserts=rf"(assert|require)\.[A-Z]|(s|suite)\.(Assert|Require|Equal|No|True|False|Nil|Error)|(Expect|Ω)\("
    rf"|(\w+\.)*(?i:assert|check|verify|expect|require|run|test)\w*\(\s*{_T}\s*[,)]",
    fails=rf"{_T}\.(Error|Fatal|Fail)(f|Now)?\(|panic\(",
    loose=r"^\w+\.(NotNil|NotEmpty|NotZero|NotEqual|Contains|Error|Len|IsType|Greater\w*|Less\w*|InDelta)\("
    r"|^if .*(== (nil|0|\"\")|[^<-][<>]=? |&&|!strings\.(Contains|Has))",
)
