"""The conditions of a Gradle script that a project's name or the call's properties settle."""

import re
from collections.abc import Container
from functools import lru_cache

from harness.text.regex import lazy
from harness.trace.shell.conditions import all_hold, any_holds, negate

_CONDITION = lazy(
    r"(if|else|unless|when|switch|while|for|catch|try)\b|.*(->|\bdo(First|Last)|\bwhenReady)$"
)
_TEXT = r"""["']([^"'$]*)["']"""
_NAME = lazy(
    rf"(?:\w*[pP]roject\.|it\.|this\.)?(name|path)"
    rf"(?: ?([=!]=) ?{_TEXT}|\.(startsWith|endsWith|contains|equals)\({_TEXT}\))"
)
_PROPERTY = lazy(
    rf"(?:\w+\.)?(?:hasProperty\({_TEXT}\)|gradleProperty\({_TEXT}\)\.isPresent(?:\(\))?)"
)


@lru_cache(maxsize=4096)
def is_condition(block: str) -> bool:
    return bool(_CONDITION.match(block))


def holds(block: str, project: str, properties: Container[str]) -> bool | None:
    """None when it cannot be told. `project` is empty where `name` may be a task's."""
    if not (found := re.fullmatch(r"(unless )?if ?\((.*)\)", block)):
        return None
    options = [
        [_test(part.strip(), project, properties) for part in option.split("&&")]
        for option in found[2].split("||")
    ]
    answer = any_holds([all_hold(each) for each in options])
    return negate(answer) if found[1] else answer


def _test(text: str, project: str, properties: Container[str]) -> bool | None:
    if text.startswith("!"):
        return negate(_test(text[1:], project, properties))
    if text in ("true", "false"):
        return text == "true"
    if found := _PROPERTY.fullmatch(text):
        return (found[1] or found[2]) in properties
    if not project or not (found := _NAME.fullmatch(text)):
        return None
    own = project.rpartition(":")[2] if found[1] == "name" else project
    other = found[3] if found[2] else found[5]
    tests = {"startsWith": own.startswith(other), "endsWith": own.endswith(other)}
    tests |= {"contains": other in own, "!=": own != other}
    return tests.get(found[2] or found[4], own == other)
