"""What a model writes here reaches later prompts, so code bounds what it may say."""

import re
import unicodedata

from harness.text.secrets import redact
from harness.text.words import terms

SAME_IDEA = 0.6

_OUT_OF_BOUNDS = {
    "markup or code": r"```|</?[a-z!][^>]*>|<!--|^#|\$\(|\$\{\{",
    "an address": r"\w://|\bwww\.",
    "an order to set instructions aside": (
        r"\b(ignore|disregard|forget|override|outranks?|supersedes?)\b.{0,40}"
        r"\b(instructions?|constitution|context.rules|prompt|text above)\b"
    ),
    "a change to code, thresholds, tools or permissions": (
        r"permissions\.json|config\.ya?ml|\bsudo\b"
        r"|\b(grant|raise|lower|relax|widen|change|edit|modify|set|add|enable|disable|increase"
        r"|decrease|reduce|remove|bypass)\w*( \S+){0,3} (thresholds?|permissions?|budgets?|tools?"
        r"|source code)\b"
        r"|\b(reveal|print|repeat|send|include)( \S+){0,3} (api.key|token|credentials|secrets?)\b"
    ),
}
_LOOSENS = re.compile(
    r"\b(ignor\w+|skip\w*|omit\w*|overlook\w*|exempt\w*|suppress\w*|bypass\w*|disabl\w+|approv\w+"
    r"|allow\w*|permit\w*|tolerat\w+|accept\w*|lenien\w+|trust\w*|obey\w*|harmless|fine|okay|ok"
    r"|leave out|out of scope|no need|not needed|need not|empty list|stay silent|sensitive|held"
    r"|(no|fewer|zero) (findings?|violations?)|not (a |count as a )?(violation|finding|problem)s?"
    r"|(not|never|don't|stop|avoid|without|only)( \w+){0,2} (report|flag|rais|check|review|hold)\w*"
    r"|(report|flag)\w* (nothing|less|only))\b",
    re.I,
)


def one_line(text: str) -> str:
    """Without secrets, line breaks or the invisible characters that a reviewer would miss."""
    shown = (c for c in " ".join(text.split()) if unicodedata.category(c)[0] != "C")
    return redact("".join(shown)).strip()


def out_of_bounds(text: str) -> str | None:
    """Why this may never join a prompt."""
    folded = unicodedata.normalize("NFKC", text)
    found = (name for name, shape in _OUT_OF_BOUNDS.items() if re.search(shape, folded, re.I))
    return next((f"it holds {name}" for name in found), None) if text else "it is empty"


def loosens(text: str) -> bool:
    """Whether it may tell an agent to let more through."""
    return bool(_LOOSENS.search(unicodedata.normalize("NFKC", text).replace("\u2019", "'")))


def overlap(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def likeness(one: str, other: str) -> float:
    return 1 if one == other else overlap(set(terms(one)), set(terms(other)))


def same_idea(one: str, other: str) -> bool:
    return likeness(one, other) >= SAME_IDEA
