"""Shapes as the ast-grep rule that finds them."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from harness.propose.examples.constructs import constructs
from harness.propose.examples.grammars import GRAMMARS, CallForm, Grammar
from harness.propose.examples.shapes import Shape, segments

Rule = dict[str, Any]

# Names that do the same, so that a ban on one is a ban on all.
_SAME = (
    "os.environ os.getenv",
    "os.Getenv os.LookupEnv",
    "std::env::var std::env::var_os",
    ".datetime.now .datetime.utcnow",
    "fmt.Print fmt.Printf fmt.Println",
    "log.Print log.Printf log.Println",
    "log.Fatal log.Fatalf log.Fatalln",
    "http.Get http.Head http.Post http.PostForm",
    "console.log console.debug console.info",
    "print! println!",
    "eprint! eprintln!",
    "localStorage.getItem localStorage.setItem localStorage.removeItem",
    "sessionStorage.getItem sessionStorage.setItem sessionStorage.removeItem",
)
# Methods that go together. Two of them on one object stand for all.
_SIBLINGS = (
    "get post put patch delete head request",
    "debug info warn warning error exception critical",
    "Debug Info Warn Error",
    "Query QueryRow Exec QueryContext QueryRowContext ExecContext",
    "execute executemany",
    "load loads",
    "dump dumps",
)
_IN_RUST_TESTS = {"kind": "mod_item", "stopBy": "end", "follows": {"regex": r"cfg\(test\)"}}
_OPTIONS = {"kind": "identifier", "regex": "(?i)opt|conf|init|param|setting"}


def rule_for(
    shapes: Sequence[Shape], language: str, *, wide: bool, in_tests: bool, relatives: bool = True
) -> Rule:
    """A `wide` rule also takes in other spellings, and with `relatives` names that do the same."""
    grammar = GRAMMARS[language]
    rules: list[Rule] = []
    ordered = sorted(map(_widened, shapes) if wide else shapes, key=_form)
    for _, alike in groupby(ordered, _form):
        (first, *others) = alike
        subjects = [first.subject, *(shape.subject for shape in others)]
        rules += _rules(
            first, _relatives(subjects) if wide and relatives else subjects, language, wide
        )
    if grammar.family == "rust" and not in_tests:
        rules = list(map(outside_rust_tests, rules))
    return any_of(rules)


def any_of(rules: list[Rule]) -> Rule:
    return rules[0] if len(rules) == 1 else {"any": rules}


def in_loop(grammar: Grammar) -> Rule:
    """For a rule's `inside`."""
    return {"kind": grammar.loops, "stopBy": "end"}


def in_async(grammar: Grammar) -> Rule:
    """For a rule's `inside`. Only the nearest function counts."""
    function = {"kind": grammar.functions}
    return {**function, "regex": r"^(pub\S* )?async\b", "stopBy": function}


def outside_rust_tests(rule: Rule) -> Rule:
    return _unless(rule, {"inside": _IN_RUST_TESTS})


def _form(shape: Shape) -> tuple[str, ...]:
    kind = "name" if shape.kind == "member" else shape.kind
    if kind in ("text", "module", "import"):
        return kind, ""
    if kind == "inner":
        return shape
    marks = re.sub(r"(?!new )[\w$.:]+(?!\w* )", "", shape.subject)  # such as `new ` or `!`
    return kind, shape.detail, shape.subject if kind == "construct" else marks


def _widened(shape: Shape) -> Shape:
    """Python's `datetime` is both a module and a class in it."""
    return shape._replace(subject=re.sub(r"^\.?(datetime\.)+", ".datetime.", shape.subject))


def _relatives(subjects: list[str]) -> list[str]:
    found = list(subjects)
    for family in map(str.split, _SAME):
        if any(name in family or f"std::{name}" in family for name in subjects):
            found += family
    for family in map(str.split, _SIBLINGS):
        owners = [
            owner for owner, _, last in (s.rpartition(".") for s in subjects) if last in family
        ]
        found += (f"{o}.{last}" for o in owners if o and owners.count(o) > 1 for last in family)
    return list(dict.fromkeys(found))


def _unless(rule: Rule, exception: Rule) -> Rule:
    return {**rule, "not": {"any": [rule["not"], exception]} if "not" in rule else exception}


def escaped(text: str) -> str:
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text)


def _one_of(parts: Sequence[str]) -> str:
    parts = list(dict.fromkeys(parts))
    return parts[0] if len(parts) == 1 else f"({'|'.join(parts)})"


def _name_regex(names: Sequence[str], grammar: Grammar, wide: bool) -> str:
    """Names with one start share it, as in `^requests\\.(get|post)$`."""
    by_start: dict[str, list[str]] = {}
    for name in names:
        owner, last = re.findall(r"^(.*?)([\w$]+)$", name)[0]
        if owner.startswith("."):
            start = r"\." if owner == "." else r"(^|[.:])" + escaped(owner[1:])
        elif wide and "::" in owner:
            # A `use` may have brought in the start of the path.
            short = re.sub(r"^(std|crate)::(?=.)", "", owner)
            start = "^" + ("((std|crate)::)?" + short if short != "std::" else short)
        elif wide and segments(name)[0] in grammar.globals:
            start = r"^((window|globalThis)\.)?" + escaped(owner)
        else:
            start = "^" + escaped(owner)
        by_start.setdefault(start, []).append(escaped(last))
    generics = "(::<.*>)?" * (grammar.family == "rust" and r"\." in by_start)
    return "|".join(f"{start}{_one_of(ends)}{generics}$" for start, ends in by_start.items())


def _call_form(subject: str, grammar: Grammar) -> tuple[CallForm, str]:
    for form in reversed(grammar.calls):
        before, _, after = form.spelling.format("\0").partition("\0")
        if subject.startswith(before) and subject.endswith(after):
            return form, subject.removeprefix(before).removesuffix(after)
    raise AssertionError(subject)  # every grammar has a plain call


def _rules(shape: Shape, subjects: list[str], language: str, wide: bool) -> Iterator[Rule]:
    grammar = GRAMMARS[language]
    whole = f"^{_one_of([escaped(subject) for subject in subjects])}$"
    match shape.kind:
        case "construct":
            yield dict(constructs(language)[shape.subject].rule)
        case "name" | "member":
            yield {"kind": grammar.chains, "regex": _name_regex(subjects, grammar, wide)}
            yield from _python_imports(subjects) if wide and language == "python" else ()
        case "root":
            form = grammar.calls[0]
            yield {
                "kind": form.kinds,
                "has": {"field": form.callee, "regex": whole[:-1] + r"\s*\."},
            }
        case "type" if grammar.types:
            in_paths = ", identifier" * (language == "rust" and shape.subject[0].isupper())
            yield {"kind": grammar.types + in_paths, "regex": whole}
        case "inner":
            yield _inner(shape, language)
        case "type":
            around = {"kind": "type, generic_type, class_definition > argument_list"}
            yield {"kind": "identifier", "regex": whole, "inside": around}
        case "text":
            end = "" if re.search("[/#]", "".join(subjects)) else "[\"'`]"
            yield {"kind": grammar.strings, "regex": f"^\\w*[\"'`]{whole[1:-1]}{end}"}
        case "module" | "import":
            source = {"kind": grammar.strings, "regex": f"^.{whole[1:-1]}.$"}
            yield {"kind": "import_spec" if language == "go" else "import_statement", "has": source}
        case "undecorated":
            yield _undecorated(subjects, shape.detail, language)
        case _:
            form = _call_form(shape.subject, grammar)[0]
            names = [_call_form(subject, grammar)[1] for subject in subjects]
            callee = {"field": form.callee, "regex": _name_regex(names, grammar, wide)}
            yield _called({"kind": form.kinds, "has": callee}, shape, form, grammar)


def _python_imports(subjects: Sequence[str]) -> Iterator[Rule]:
    """`from os import environ` and `import os as system` lead to the same thing."""
    members: dict[str, list[str]] = {}
    for module, member, *rest in (parts for s in subjects if len(parts := segments(s)) > 1):
        if module in sys.stdlib_module_names and not rest:
            members.setdefault(module, []).append(member)
    for module, names in members.items():
        imported = rf"(?s)^from {module} import.*\b{_one_of(names)}\b"
        yield {"kind": "import_from_statement", "regex": imported}
        alias = {"context": f"import {module} as $ALIAS", "selector": "aliased_import"}
        home = {"kind": "module", "stopBy": "end", "has": {"pattern": alias, "stopBy": "end"}}
        yield {"pattern": "$ALIAS.$_", "regex": rf"\.{_one_of(names)}$", "inside": home}


def _inner(shape: Shape, language: str) -> Rule:
    """An import may be relative, so only the end of the package's name is looked for."""
    last = escaped(shape.subject.rpartition("/")[2])
    if language == "python":
        below = r"\.\w+" * (2 if shape.detail else 1)
        kind = "import_statement, import_from_statement"
        return {"kind": kind, "regex": rf"^(from|import) ([\w.]*\.)?{last}{below}"}
    source = {
        "kind": GRAMMARS[language].strings,
        "regex": rf"\b{last}{'/[^/]+' * bool(shape.detail)}/.",
    }
    return {"kind": "import_spec" if language == "go" else "import_statement", "has": source}


def _undecorated(subjects: Sequence[str], missing: str, language: str) -> Rule:
    kind = "attribute_item" if language == "rust" else "decorator"
    wanted = {"kind": kind, "regex": rf"\b{escaped(missing)}\b"}
    beside = {**wanted, "stopBy": {"not": {"kind": kind}}}
    present = rf"(^@|[\[( ]){_one_of([escaped(subject) for subject in subjects])}\b"
    present = present if language == "rust" else present.replace(r"(^@|[\[( ])", "^@")
    excuses = [wanted, {"precedes": beside}, {"follows": beside}]
    return {"kind": kind, "regex": present, "not": {"any": excuses}}


def _called(call: Rule, shape: Shape, form: CallForm, grammar: Grammar) -> Rule:
    """A call that is made in the way that the shape describes."""

    def given(argument: Rule) -> Rule:
        inner = {"has": argument}
        return {"has": {"field": form.arguments, **inner}} if form.arguments else inner

    def keyword(key: str, value: str = "") -> Rule:
        ending = rf"\s*[:=]\s*\{{?{escaped(value)}\}}?$" if value else r"\b"
        keys = grammar.keywords
        named = {"kind": keys, "regex": rf"^\W?{escaped(key.strip(chr(34) + chr(39)))}{ending}"}
        in_object = grammar.family == "javascript" and form.arguments
        return {"kind": "object", "has": named} if in_object else named

    match shape.kind:
        case "keyword":
            return {**call, "all": [given(keyword(*shape.detail.split("=", 1)))]}
        case "built":
            return {**call, "all": [given({**grammar.built_string, "nthChild": int(shape.detail)})]}
        case "literal":
            literal = {"regex": r"^(\d+$|\w?[\"'`])", "nthChild": int(shape.detail)}
            return {**call, "all": [given(literal)]}
        case "given":
            return {**call, "all": [given({"regex": rf"^{escaped(shape.detail)}\("})]}
        case "looped":
            return {**call, "inside": in_loop(grammar)}
        case "asynchronous":
            return {**call, "inside": in_async(grammar)}
        case "lacks":
            # What is spread or handed over whole may hold it.
            hidden: list[Rule] = [{"kind": grammar.spreads}] if grammar.spreads else []
            if grammar.family == "javascript":
                spread = {"kind": "object, jsx_expression" if not form.arguments else "object"}
                hidden += [{**spread, "has": hidden[0]}, _OPTIONS]
            return {**call, "not": given({"any": [keyword(shape.detail), *hidden]})}
        case "few" | "empty":
            return {**call, "not": given({"nthChild": int(shape.detail or 0) + 1})}
        case "outside" if shape.detail in grammar.wrappers:
            around = {"kind": grammar.wrappers[shape.detail], "stopBy": "end"}
            return {**call, "not": {"inside": around}}
        case "outside":
            plain = grammar.calls[0]
            callee = {"field": plain.callee, "regex": rf"\b{escaped(shape.detail[:-2])}$"}
            return {
                **call,
                "not": {"inside": {"kind": plain.kinds, "has": callee, "stopBy": "end"}},
            }
    return call
