"""Rust's built-in tests, with the attributes of tokio, rstest and test-case."""

from harness.tools.frameworks.framework import Framework

FRAMEWORK = Framework(
    languages=("rust",),
    runners=("cargo-test",),
    files=r"\.rs$",
    sign=r"#\[(\w+::)*(rs)?test",
    comments={"any": [{"kind": "line_comment"}, {"kind": "block_comment"}]},
    strings=("string_literal", "raw_string_literal", "char_literal"),
    calls=("macro_invocation", "call_expression", "return_expression", "inner_attribute_item"),
    functions=("function_item",),
    closures=("closure_expression", "async_block"),
    groups=("mod_item",),
    branches=("if_expression",),
    loops=("for_expression", "while_expression", "loop_expression", "match_arm", "let_declaration"),
    test_mark=r"#\[(\w+::)*(test|rstest|test_case)\b",
    beside_code=True,
    cases={"kind": "attribute_item", "regex": r"^#\[(test_)?case\b"},
    marks=("attribute_item",),
    group_marks=r"#!\[",
    tag=r"(?s)^#!?\[(.*)\]$",
    parametrised=r"rstest|test_case",
    disabling_marks={
        r"^#\[ignore\b|^#!?\[cfg\((any\(\)|false|FALSE|not\(test\))\)\]": "skipped",
        r"^#\[cfg_attr\((?P<when>.*),\s*ignore\b": "skipped",
        # Which features are on is for the runner to say.
        r"^#!?\[(?P<when>cfg\((?!test\)|.*feature).*)\]": "skipped",
        r"^#\[(?P<when>should_panic)": "expected to fail",
    },
    asserts=r"(?s)(\w+::)*(debug_|prop_)?(assert|check|verify|eqnice)\w*!?\s*[({\[]"
    r"|[^{]*\.(assert\w*|unwrap_err|expect_err)\(",
    fails=r"(panic|unreachable)!",
    loose=r"^assert_ne!|^assert!\((?![^,]*==)",
    swallows=r"(?s)let _\w* = [\w:]*catch_unwind|[\w:]*catch_unwind\(.*\)(\.ok\(\))?;",
)
