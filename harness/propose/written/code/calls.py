"""A function, a method or another name, as the way to find its uses."""

import re
from collections.abc import Sequence

from harness.propose.examples.ast_rules import Rule
from harness.propose.examples.shapes import Shape, segments
from harness.propose.written.clauses import Name
from harness.propose.written.code.model import Dialect, Form
from harness.propose.written.code.modules import rust_uses

_CALL = re.compile(r"(new )?(\.?[A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*!?)(?:\((.*)\))?;?")
_ANY_ARGUMENTS = re.compile(r"(?:(?:\.\.\.?|\u2026|[a-z_]\w*|\"\.\.\.\")(?:, ?|$))*")
_KEYWORD = re.compile(r"(?:.*, ?)?((\w+)=(?:True|False|None))")
_ONLY_CODE = re.compile(r"[a-z][A-Z]|[A-Z]{2}[a-z]|\w_\w")
_IDENTIFIERS = {
    "python": "identifier",
    "javascript": "identifier, property_identifier",
    **dict.fromkeys(("typescript", "tsx"), "identifier, property_identifier, type_identifier"),
    **dict.fromkeys(("go", "rust"), "identifier, type_identifier, field_identifier"),
}
_BINARY_MODE = {"regex": r"""^(mode=)?["'][rwax+]*b\+?["']$"""}


def call_form(dialect: Dialect, text: str, *, is_called: bool) -> Form | None:
    """None for a call with particular arguments, which is more likely an example."""
    if not (call := _CALL.fullmatch(text)):
        return None
    new, name, arguments = call[1] or "", call[2], call[3]
    is_called = is_called or arguments is not None
    if not (subjects := _subjects(dialect, name, is_called=is_called)):
        return None if new or arguments else _plain_name(dialect, name)
    first, key = subjects[0], new + name.lstrip(".")
    example = f"{new}{_callee(first)}()"
    if dialect.family == "python" and (keyword := _KEYWORD.fullmatch(arguments or "")):
        shapes = [Shape("keyword", subject, keyword[1]) for subject in subjects]
        key, example = f"{name} {keyword[2]}", f"{_callee(first)}({keyword[1]})"
    elif not _ANY_ARGUMENTS.fullmatch(arguments or "") or (new and dialect.family != "javascript"):
        return None
    elif new:
        shapes = [Shape("empty" if text == "new Date()" else "call", new + first)]
    else:
        is_property = first[0] == "." and not is_called and dialect.family == "javascript"
        is_chain = is_property or (len(segments(first)) > 1 and first[-1] != "!")
        shapes = [Shape("name" if is_chain else "call", subject) for subject in subjects]
    rule = _widened(dialect, dialect.rule(*shapes), name, first)
    flags = _is_sure(dialect, name), any(map(_is_member, subjects))
    return Form(f"`{text}`", key, example, _clue(dialect, first), rule, *flags)


def lacking_form(dialect: Dialect, name: Name, wanted: Sequence[Name]) -> Form | None:
    """A call without a named argument."""
    call = re.fullmatch(r"([\w.]+)(?:\([\w., ]*\))?|(<\w+>)", name.text)
    given = re.fullmatch(r"(\w+)(=.*)?", wanted[0].text) if len(wanted) == 1 else None
    if not (call and given) or dialect.family not in ("python", "javascript"):
        return None
    key, element = given[1], call[2] if dialect.language == "tsx" else ""
    # Any other argument may be given by its place.
    is_named = given[2] or wanted[0].noun == "keyword" or element or dialect.lists("keywords", key)
    subjects = (
        [element] if element else _subjects(dialect, call[1] or ".", is_called="(" in name.text)
    )
    if not (is_named and (element or call[1]) and subjects):
        return None
    rule = dialect.rule(*(Shape("lacks", subject, key) for subject in subjects))
    if key == "encoding":
        rule = {"all": [rule], "not": {"has": {"field": "arguments", "has": _BINARY_MODE}}}
    example = f"{element[:-1]} />;" if element else f"{_callee(subjects[0])}(x)"
    last, is_sure = segments(subjects[0])[-1], bool(given[2]) and dialect.family == "python"
    return Form(f"`{name.text}`", f"{call[1] or last} without {key}", example, last, rule, is_sure)


def _subjects(dialect: Dialect, name: str, *, is_called: bool) -> list[str]:
    """The ways in which code spells it. With a leading dot, whatever stands before it."""
    parts, is_rust = segments(name), dialect.family == "rust"
    if ("::" in name or name[-1] == "!") and not is_rust:
        return []
    if name[0] == "." or name[-1] == "!" or dialect.lists("functions", name):
        return [name]
    if len(parts) == 1:
        listed = [f"{name}!"] * dialect.lists("macros", name) + [f".{name}"] * dialect.lists(
            "methods", name
        )
        return listed or [name, f".{name}"] * is_called
    is_method = parts[0] in ("String", "Array") and dialect.lists("methods", parts[-1])
    if is_method or "prototype" in parts or dialect.lists("instances", parts[0]):
        return [f".{parts[-1]}"]
    return (
        [f".{'::'.join(parts[-2:])}"] * ("::" in name) if is_rust and parts[0] != "std" else [name]
    )


def _is_member(subject: str) -> bool:
    return subject[0] == "." and len(segments(subject)) == 1


def _callee(subject: str) -> str:
    return f"x{subject}" if _is_member(subject) else subject.lstrip(".")


def _widened(dialect: Dialect, rule: Rule, name: str, subject: str) -> Rule:
    """With the other ways to reach the name, and less what only shares it."""
    if dialect.language in ("typescript", "tsx") and segments(name)[-1][0].isupper():
        return {
            "any": [rule, {"kind": "nested_type_identifier", "regex": f"^{re.escape(subject)}$"}]
        }
    if dialect.family == "javascript" and dialect.lists("functions", subject):
        # A file that imports the name does not use the global one.
        imported = {
            "kind": "import_statement",
            "has": {"kind": "import_clause", "regex": rf"\b{name}\b"},
        }
        return {
            "all": [rule],
            "not": {"inside": {"kind": "program", "stopBy": "end", "has": imported}},
        }
    return {"any": [rule, rust_uses(name)[0]]} if name.startswith("std::") else rule


def _clue(dialect: Dialect, subject: str) -> str:
    *owners, last = map(re.escape, segments(subject))
    if not owners or dialect.family == "rust":
        return last
    brought_in = f"|from {owners[0]} import|import {owners[0]} as" * (dialect.family == "python")
    return rf"{owners[-1]}\s*\??\.\s*{last}{brought_in}"


def _is_sure(dialect: Dialect, name: str) -> bool:
    root, *others = segments(name)
    if "::" in name or name[-1] == "!":
        return True
    if not others:
        return any(dialect.lists(key, root) for key in ("functions", "methods", "macros"))
    # Go exports with a capital, and the others seldom do.
    fits = (dialect.family == "go") == others[-1][0].isupper()
    return fits and (dialect.lists("owners", root) or dialect.is_library(root))


def _plain_name(dialect: Dialect, text: str) -> Form | None:
    """A lone word counts if it is spelt as only code is."""
    if not (_ONLY_CODE.search(text) or dialect.lists("types", text)):
        return None
    rule = {"kind": _IDENTIFIERS[dialect.language], "regex": f"^{re.escape(text)}$"}
    return Form(f"`{text}`", text, f"{text}()", re.escape(text), rule, is_common=True)
