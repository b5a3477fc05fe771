"""Jest, Vitest, Mocha and Node's runner, which share `describe` and `it`."""

from harness.tools.frameworks.framework import Framework

_MODIFIERS = (
    r"(\s*\.(skip|only|todo|fails|failing|fixme|concurrent|sequential|serial|shuffle"
    r"|(each|for|skipIf|runIf)\b.*))*"
)
_SKIP = r"((this|t|ctx|context|test)\.(skip|todo|fixme)|skip)\("
_EACH = {"kind": "call_expression", "regex": r"^(it|test)[\w.]*\.(each|for)\b"}
_HOLDERS = [
    {"kind": "arguments", "inside": _EACH},
    {"kind": "for_in_statement", "regex": r"\b(expect|assert)\b"},
    {"kind": "variable_declarator", "regex": r"^\w*(?i:cases)\b"},
]
_TABLE = {"kind": "array", "inside": {"any": _HOLDERS}}

FRAMEWORK = Framework(
    languages=("javascript", "typescript", "tsx"),
    runners=("jest", "vitest", "mocha", "node-test"),
    files=r"[./_-](test|spec)\.\w+$|(^|/)(__tests__|test)/",
    sign=r"(?m)(^|[\s;(])[xf]?(it|test|specify|describe)(\(|\.\w+[.(`])",
    comments={"kind": "comment"},
    strings=("string", "template_string", "regex"),
    calls=("call_expression", "throw_statement", "return_statement", "continue_statement"),
    functions=("function_declaration",),
    closures=("arrow_function", "function_expression", "method_definition"),
    variables={"variable_declarator": "name"},
    branches=("if_statement", "ternary_expression"),
    loops=("for_statement", "for_in_statement", "while_statement", "switch_case", "catch_clause"),
    test_call=rf"(?s)(t\.test|[xf]?(it|test|specify)([A-Z]\w*)?){_MODIFIERS}"
    r"|\(.*\b(it|test)\.skip\b.*\)",
    group_call=rf"(?s)(test\.)?[xf]?(describe|context|suite){_MODIFIERS}|\(.*\bdescribe\.skip\b.*\)",
    setup_call=r"before(Each|All)?\(",
    tables=_TABLE,
    row_loop=r"(?s)for \(.*? of .*?\)\s*\{|(\w+|\[.*?\])\.forEach\(",
    parametrised=r"\.(each|for)\b",
    disabling_marks={
        r"\.skipIf\((?P<when>.*)\)": "skipped",
        r"\.(?P<when>runIf\(.*\))": "skipped",
        r"^\((?P<when>.*)\?.*\.skip": "skipped",
        r"^x|^[\w.\s]*\.(skip|todo|fixme)\b|^(skip|todo)\s*:\s*[\"'`]": "skipped",
        r"\.(each|for)\(\[\]\)": "skipped",
        r"^(skip|todo)\s*:\s*(?!false)(?P<when>.*)": "skipped",
        r"^[\w.\s]*\.(fails|failing)\b|^(fails|expectFailure)\s*:\s*true": "expected to fail",
    },
    focus=r"^f(it|describe)\b|^[\w.\s]*\.only\b|^only\s*:\s*true",
    disabling_calls={
        rf"{_SKIP}(?P<when>(?![\"'`])[^,]*)[,)]": "skipped",
        _SKIP: "skipped",
    },
    asserts=r"(?s)expect(\.soft|\s*\.poll|TypeOf)?\s*[(<].*\)\s*\.\s*\w|(t\.)?assert\w*[.(<]"
    r"|(expect[A-Z]|check|verify)\w*\(|.*\.(expect\(|should\.)"
    r"|(t\.)?(ok|is|equal|same|throws|rejects|match|(deep|strict|deepStrict)Equal)\(",
    fails=r"throw\b|(expect\.|assert\.|t\.)?(fail|unreachable)\(",
    loose=r"\.(toBe(Defined|Truthy|Falsy|InstanceOf|TypeOf|CloseTo|(Greater|Less)Than\w*)|toContain\w*"
    r"|toMatch|toMatchObject|toHaveProperty|toHaveLength|ok|notEqual|notStrictEqual|include)\("
    r"|\.not\.to(Be|Equal)|\.(toThrow(Error)?|toHaveBeenCalled)\(\)|expect\.(any|\w+Containing)"
    r"|^assert\([^=]*$|^expect\(typeof|\.length[),]",
    catches=r"catch\b",
    rethrows=r"\b(done|reject|next|cb|callback)\(\w",
    unawaited=r"(?s)(?!await\b|.*\b(done|resolve|cb|callback|end|next)\b)"
    r"[^={]*?\.(then\(|(rejects|resolves)\.)",
    swallows=r"(?s).*\.catch\(\s*\(?\w*\)?\s*=>\s*(\{\s*\}|undefined|null)\s*\)$",
)
