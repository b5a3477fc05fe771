"""A rule about code as an `ast` or `imports` check."""

import re
from collections.abc import Sequence
from sys import stdlib_module_names
from typing import Any, NamedTuple

from harness.formats.languages import alternatives
from harness.propose.examples.ast_rules import Rule, any_of, in_async, in_loop, outside_rust_tests
from harness.propose.examples.fragments import completed
from harness.propose.examples.grammars import GRAMMARS
from harness.propose.examples.shapes import segments
from harness.propose.rules.scope import homes_of, own_glob
from harness.propose.written.clauses import Name
from harness.propose.written.code.calls import lacking_form
from harness.propose.written.code.forms import form_of
from harness.propose.written.code.model import Dialect, Form
from harness.propose.written.drafts import drafted, listed, quoted
from harness.propose.written.lookup import is_listed, occurs, sources
from harness.propose.written.model import Draft, Reading, Unread
from harness.propose.written.places import ENDINGS, Places, narrowed, spares_tests
from harness.text.words import terms

DOMINANT = 4  # times as many files as any other family
_HANDLERS = {"python": "except_clause", "javascript": "catch_clause"}
_CONTEXTS = {"handler": "while an error is handled", "loop": "in a loop", "async": "in async code"}


class CodeRule(NamedTuple):
    reading: Reading
    dialect: Dialect
    paths: tuple[str, ...]
    forms: list[Form]
    left_out: tuple[str, ...]


def code_rule(places: Places, reading: Reading) -> CodeRule:
    """In the one family of languages that its names belong to. Raises Unread."""
    tree, reading = places.tree, _without_false_place(places, reading)
    families = [reading.where.family] if reading.where.family else list(ENDINGS)
    everywhere = tuple(places.within(reading.where))
    sizes = {family: len(sources(tree, family, everywhere)) for family in families}
    present = sorted(filter(sizes.__getitem__, sizes), key=lambda family: -sizes[family])
    rules = [each for family in present if (each := _in_family(places, reading, family)).forms]
    if sure := [each for each in rules if any(form.is_sure for form in each.forms)]:
        return sure[0]
    words = [n.text.partition("(")[0].strip(".") for n in (*reading.names, *reading.other)]
    for each in rules:
        family = each.dialect.family
        others = (sizes[other] for other in present if other != family)
        if sizes[family] >= DOMINANT * max(others, default=0):
            return each
        if any(occurs(tree, family, everywhere, word) for word in words):
            return each
    raise Unread(f"harness cannot tell what `{reading.names[0].text}` is in this repository")


def _without_false_place(places: Places, reading: Reading) -> Reading:
    """In "pass A to B" and "import A from B", B has the shape of a place, and is code."""
    others = [name.text for name in reading.where.stated if not places.globs(name)]
    if reading.verb == "import":
        modules = [
            each for each in others if re.search(rf" from `?{re.escape(each)}", reading.sentence)
        ]
        names = [f"from {each} import {name.text}" for each in modules for name in reading.names]
    else:
        given = [name.text for name in reading.names if re.fullmatch(r"\w+=\w+", name.text)]
        calls = [each.removesuffix("()") for each in others if "/" not in each]
        names = [f"{call}({each})" if "." in call else each for call in calls for each in given]
    if not names:
        return reading
    return reading._replace(names=tuple(map(Name, names)), where=reading.where._replace(paths=()))


def _in_family(places: Places, reading: Reading, family: str) -> CodeRule:
    paths = places.scope(reading, family)
    dialect = Dialect(
        places, _language(sources(places.tree, family, paths), family, reading), family
    )
    found = {name: _form(dialect, reading, name) for name in reading.names}
    left_out = tuple(name.text for name in found if not found[name])
    return CodeRule(reading, dialect, paths, list(filter(None, found.values())), left_out)


def _language(files: Sequence[str], family: str, reading: Reading) -> str:
    if family != "javascript":
        return family
    typed = sum("ts" in path[-4:] for path in files)
    if typed * 2 < len(files):
        return "javascript"
    return "tsx" if any(name.text.startswith("<") for name in reading.names) else "typescript"


def _form(dialect: Dialect, reading: Reading, name: Name) -> Form | None:
    if reading.kind == "require":
        return lacking_form(dialect, name, reading.other)
    if (
        imported := re.fullmatch(r"from (\S+) import (\w+)", name.text)
        if dialect.family == "javascript"
        else None
    ):
        name = Name(f'import {{ {imported[2]} }} from "{imported[1]}"')
    wanted = (*reading.other, *reading.allowed, *reading.mentioned)
    exact = any(each.text.startswith(f"{name.text}/") for each in wanted)
    return form_of(dialect, name, reading.verb, exact=exact)


def code_drafts(places: Places, rule: CodeRule) -> list[Draft]:
    if rule.reading.has_topic and any(
        f.is_common or is_listed(f.key, "many purposes") for f in rule.forms
    ):
        raise Unread("it bans a common name for one purpose only")
    if rule.reading.means and not all(_is_for(rule.reading.means, form) for form in rule.forms):
        raise Unread("it may ban the name for one purpose only")
    bans = [form for form in rule.forms if not form.rule]
    patterns = [form for form in rule.forms if form.rule]
    if bans and rule.reading.context:
        raise Unread("it bans a library in some code only")
    drafts = (_draft(rule, forms) for forms in (bans, patterns) if forms)
    return [draft._replace(wrappers=_wrappers(places, rule)) for draft in drafts]


def _is_for(purpose: str, form: Form) -> bool:
    """Whether the name serves only this purpose, as `thread::spawn` does "start threads"."""
    echoes = not set(terms(purpose)).isdisjoint(terms(" ".join(segments(form.key))))
    return echoes or is_listed(segments(form.key)[-1], "one purpose")


def _wrappers(places: Places, rule: CodeRule) -> tuple[str, ...]:
    """Globs for the code that the rule points to, which may have to do what it bans."""
    reading, family = rule.reading, rule.dialect.family
    named = [n for n in reading.mentioned if n not in reading.where.paths and "*" not in n.text]
    found = [glob for name in named for glob in places.globs(name)]
    for name in reading.other or named if reading.kind == "ban" else ():
        words = [w for w in segments(name.text.partition("(")[0]) if w not in ("crate", "self")]
        if words and not (is_listed(words[0], family, "owners") or words[0] in stdlib_module_names):
            homes = (homes_of(places.tree, word, family) for word in words[-2:])
            found += (own_glob(path, ()) for path in next(filter(None, homes), [])[:3])
    return tuple(dict.fromkeys(found))


def _draft(rule: CodeRule, forms: Sequence[Form]) -> Draft:
    reading, language = rule.reading, rule.dialect.language
    names = listed([form.shown for form in forms])
    check: dict[str, Any] = {"imports": {"from": ".", "forbid": [form.key for form in forms]}}
    if forms[0].rule:
        check = {"ast": _pattern(rule, forms), "language": language}
    is_module = forms[0].shown == f"`{forms[0].key}`" and forms[0].example.startswith(
        ("import", "use ")
    )
    verb = "import" if is_module or not forms[0].rule else "use"
    said = f"Do not {verb} {names} {_CONTEXTS.get(reading.context, '')}".rstrip() + "."
    name = "no-" + "-".join(segments(forms[0].key.replace("-", " "))[-3:])
    good = []
    if reading.kind == "require":
        said, name = (
            f"Pass `{reading.other[0].text}` to {names}.",
            forms[0].key.replace("without", "with"),
        )
        given = reading.other[0].text.partition("=")[0]
        good = [forms[0].example.replace("(x)", f"(x, {given}=y)")] * (language == "python")
    elif wanted := [each for each in reading.other if each.noun != "construct"]:
        said += f" Use {quoted([each.text for each in wanted])}."
    for each in (*reading.other, *reading.allowed) if reading.kind == "ban" else ():
        good += [form.example] if (form := form_of(rule.dialect, each, reading.verb)) else []
    bad = [form.example for form in forms if form.example]
    examples = [[_whole(code, rule) for code in side] for side in (bad, good)]
    paths = rule.paths if forms[0].rule else _of_one_family(rule)
    constraint = drafted(name, said, check, paths, *examples)
    return Draft(constraint, "|".join(form.clue for form in forms), rule.left_out)


def _of_one_family(rule: CodeRule) -> tuple[str, ...]:
    """An import ban reads every language, and another may have a library of the same name."""
    others = [family for family in ENDINGS if family not in (rule.dialect.family, "rust")]
    files = (
        path for family in others for path in sources(rule.dialect.places.tree, family, rule.paths)
    )
    return narrowed(rule.paths, sorted({f"*.{path.rpartition('.')[2]}" for path in files}))


def _pattern(rule: CodeRule, forms: Sequence[Form]) -> Rule:
    found = any_of([each for form in forms if form.rule for each in alternatives(form.rule)])
    family, grammar = rule.dialect.family, GRAMMARS[rule.dialect.language]
    if context := rule.reading.context:
        around: dict[str, Rule] = {
            "handler": {"kind": _HANDLERS.get(family), "stopBy": "end"},
            "loop": in_loop(grammar),
            "async": in_async(grammar),
        }
        if not around[context]["kind"]:
            raise Unread("this language has no handlers to look in")
        found = {"all": [found], "inside": around[context]}
    return outside_rust_tests(found) if family == "rust" and spares_tests(rule.reading) else found


def _whole(code: str, rule: CodeRule) -> str:
    """An example where the rule would see it."""
    starts = {
        "python": {
            "handler": "try:\n    f()\nexcept OSError:",
            "loop": "for x in y:",
            "async": "async def f():",
        },
        "javascript": {
            "handler": "try {} catch {",
            "loop": "for (;;) {",
            "async": "async function f() {",
        },
        "go": {"loop": "for {"},
        "rust": {"loop": "loop {", "async": "async fn f() {"},
    }
    if start := starts[rule.dialect.family].get(rule.reading.context):
        code = f"{start}\n    {code}"
    return completed(code, rule.dialect.language) or code
