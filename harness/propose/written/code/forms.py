"""Tell what a name is: a piece of syntax, a module, a call or a plain name."""

import json
import re
from functools import partial
from typing import Any

from harness.propose.examples.ast_rules import escaped
from harness.propose.examples.constructs import constructs
from harness.propose.examples.shapes import Shape
from harness.propose.knowledge import packaged
from harness.propose.written.clauses import Name
from harness.propose.written.code.calls import call_form
from harness.propose.written.code.model import Dialect, Form
from harness.propose.written.code.modules import module_form

_GROUPS = {"script": ("javascript", "typescript", "tsx"), "typed": ("typescript", "tsx")}
_MODULE = re.compile(r"(?:node:)?[@\w][\w@.-]*(?:(?:/|::)[\w.-]+)*|[@~#]/[\w/.-]+")
_IMPORT = re.compile(r"import (?:\w+ from )?[\"']?([^\s\"']+)[\"']?;?|from ([\w.]+) import (\w+)")
_RUST_TYPE = re.compile(r"[a-z_]+(?:::[a-z_]+)*::[A-Z]\w+")
_FILE = re.compile(r"\w\.(?:[cm]?[jt]sx?|py|go|rs|md|ya?ml|toml)$")


def form_of(dialect: Dialect, name: Name, verb: str, *, exact: bool = False) -> Form | None:
    """With `exact`, what lies below a module is not meant."""
    if found := _construct(dialect, name) or (not name.bare and _spelt(dialect, name.text, verb)):
        return found
    if name.noun == "construct" or verb == "assign" or name.text.startswith(("self.", "this.")):
        return None
    text = name.text
    if statement := _IMPORT.fullmatch(text):
        text, verb = statement[1] or f"{statement[2]}.{statement[3]}", "import"
    text = re.sub(r"[./]\*+$|/$|::\*$", "", text.strip("\"'"))
    if not re.search(r"[^\W_]", text):
        return None
    is_known = bool(_RUST_TYPE.fullmatch(text)) or (
        name.noun != "call" and dialect.is_library(text)
    )
    # In JavaScript, one imports a component or a class by its own name.
    is_member = dialect.family == "javascript" and text[:1].isupper()
    is_said = (verb == "import" or name.noun == "module") and not (name.bare or is_member)
    if (is_known or is_said) and _MODULE.fullmatch(text):
        return module_form(dialect, text, exact=exact)
    if name.bare or _FILE.search(text):
        return None
    return call_form(dialect, text, is_called="call" in (name.noun, verb))


def _construct(dialect: Dialect, name: Name) -> Form | None:
    for key, each in constructs(dialect.language).items():
        is_spelt = each.spelt and re.fullmatch(each.spelt, name.text) and not name.bare
        if is_spelt or (name.noun, name.text) == ("construct", key):
            rule = dialect.rule(Shape("construct", key))
            return Form(each.say, key, each.example, each.clue, rule, is_sure=True)
    return None


spellings = partial(packaged, "written/code/spellings.yaml")


def _spelt(dialect: Dialect, text: str, verb: str) -> Form | None:
    for each in spellings():
        applies = dialect.language in _GROUPS.get(each["in"], [each["in"]])
        if (
            applies
            and each.get("verb", verb) == verb
            and (found := re.fullmatch(each["spelt"], text))
        ):
            return _filled(each, found)
    return None


def _filled(entry: Any, found: re.Match[str]) -> Form:
    def plain(text: str) -> str:
        return re.sub(r"\$([12])", lambda m: found[int(m[1])], text).strip()

    def loose(group: int) -> str:
        """A space after a colon is a matter of taste."""
        return re.sub(r": ?", r":\\s*", escaped(found[group]))

    rule = re.sub(
        r"\$([12])", lambda m: json.dumps(loose(int(m[1])))[1:-1], json.dumps(entry["rule"])
    )
    shown = f"{'an assignment to ' * ('verb' in entry)}`{found[0]}`"
    key, example = plain(entry.get("key", "$1")), plain(entry["example"])
    flags = not entry.get("vague"), bool(entry.get("common"))
    return Form(shown, key, example, loose(1), json.loads(rule), *flags)
