"""Problems that reflections keep mentioning and no rule covers. It needs no model."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from harness.gc.model import Gap
from harness.records.gc_rules import BUILTINS, GcRule, builtin_rules
from harness.records.reflections import Reflection

MIN_MENTIONS = 3
_STALE = r"stale|outdated|out[- ]of[- ](?:date|sync)|obsolete|drift\w*|no longer|diverge\w*"
_DOCUMENT = r"docs?\b|documentation|readme|docstrings?|guides?\b|comments?\b"


class _Kind(NamedTuple):
    id: str
    title: str
    signs: tuple[str, ...]  # patterns that must all match in one sentence
    checks: str = ""  # for a kind that no built-in rule covers
    prompt: str = ""

    def named_in(self, text: str) -> bool:
        sentences = re.split(r"(?<=[.!?])\s", " ".join(text.lower().split()))
        return any(all(re.search(rf"\b(?:{s})", one) for s in self.signs) for one in sentences)


_KINDS = (
    _Kind(
        "stale-references",
        "references to things that are gone",
        (
            rf"{_DOCUMENT}|agents\.md|claude\.md|links?\b",
            r"(?:broken|dead|stale) (?:links?|references?|paths?)|no longer exists?"
            r"|(?:point|refer|link|mention|name)\w* .{0,60}\b(?:renamed|deleted|removed|moved)",
        ),
    ),
    _Kind(
        "docs-match-code",
        "documents that contradict the code",
        (_DOCUMENT, rf"{_STALE}|contradict\w*|still (?:sa|describ|claim)\w+|(?:was|were) wrong"),
        "Documents do not contradict the code that they describe.",
        "Find statements in the README and the docs that the code contradicts: defaults, options, "
        "steps and counts. Cite the statement, and the code that says otherwise.",
    ),
    _Kind(
        "dead-code",
        "dead code",
        (
            r"dead[- ]code|(?:unused|orphaned|unreferenced) (?:\w+ )?(?:code|function|helper|module"
            r"|class|export)|(?:never|no longer) called|nothing (?:calls|uses)|no callers",
        ),
        "No code is left that nothing uses.",
        "Find private functions, classes and modules that nothing uses. Search for each name "
        "before you report it, and leave public interfaces alone.",
    ),
    _Kind(
        "outdated-dependencies",
        "outdated dependencies",
        (
            r"dependenc(?:y|ies)|lock ?file|pinned|pins?\b",
            r"outdated|out[- ]of[- ]date|behind|end[- ]of[- ]life|deprecated|years? old|newer",
        ),
        "No dependency is pinned to an outdated version.",
        "Find dependencies whose pins disagree between the manifests, lock files, workflows and "
        "images, or that the repository itself calls deprecated.",
    ),
    _Kind(
        "suppression-growth",
        "suppressions that pile up",
        (r"noqa|type: ?ignore|eslint-disable|ts-ignore|suppressions?|skipped tests?|xfail",),
    ),
    _Kind(
        "dead-config",
        "settings that apply to nothing",
        (
            r"excludes?\b|ignore (?:list|pattern)|per-file|path filters?|waivers?",
            rf"{_STALE}|match\w* no",
        ),
    ),
    _Kind(
        "duplicated-code",
        "copies that drift apart",
        (
            r"duplicat\w+|copy-?past\w+|copies",
            rf"{_STALE}|logic|helpers?|functions?|implementations?",
        ),
        "Duplicated logic has not drifted apart.",
        "Find logic that stands in two places, where the copies now behave differently. Cite both.",
    ),
    _Kind(
        "stale-todos",
        "TODO notes that outlive their cause",
        (r"todos?\b|fixmes?\b", rf"{_STALE}|old\b|forgotten|already|left"),
        "No stale TODO or FIXME describes work that is done.",
        "Find TODO and FIXME comments whose work is done, or whose subject is gone.",
    ),
    _Kind(
        "stale-feature-flags",
        "feature flags that outlive their rollout",
        (r"feature[- ](?:flag|toggle)s?", rf"{_STALE}|old\b|dead|unused|always|forgotten|left"),
        "No stale feature flag is always on, always off, or never read.",
        "Find feature flags that have one value everywhere, or that nothing reads.",
    ),
)


def gaps(reflections: Sequence[Reflection], rules: Sequence[GcRule]) -> list[Gap]:
    """`rules` are the declared ones; where there are none, the built-in ones run and so count."""
    running = rules or builtin_rules()
    found = []
    for kind in _KINDS:
        evidence = tuple(entry for entry in reflections if kind.named_in(_lesson(entry)))
        if len(evidence) >= MIN_MENTIONS and not any(_covers(rule, kind) for rule in running):
            found.append(Gap(kind.title, _draft(kind), evidence))
    return found


def _lesson(entry: Reflection) -> str:
    return ". ".join((entry.surprise, entry.proposal, entry.improvement))


def _covers(rule: GcRule, kind: _Kind) -> bool:
    if rule.builtin:
        return rule.builtin == kind.id
    said = f"{rule.id.replace('-', ' ')}: {rule.checks} {rule.prompt}".replace(". ", " ")
    return rule.id.startswith(kind.id) or kind.named_in(said)


def _draft(kind: _Kind) -> GcRule:
    if kind.id in BUILTINS:
        return next(rule for rule in builtin_rules() if rule.id == kind.id)
    return GcRule(kind.id, kind.checks, enforcement="agent", prompt=kind.prompt)
