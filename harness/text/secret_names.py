"""Values that are given to a name such as `password` or `api_key`, in any language."""

import re
from collections.abc import Iterator

_NAMES = [re.compile(name) for name in ("secret", "passw(?:or)?d", "pwd", "token", "key")]
_KEY_KIND = re.compile(r"(?:api|auth|access|private|secret|signing|encryption|master)[_-]?$")
_VALUE = r"([\w+/=.!@#%^&*~-]{12,200}+)"
_QUOTE, _GAP = "[\"'`]", r"\s{0,40}"
_TYPE = r"(?:: ?&?(?:'static )?str(?:ing)?| string)?"
_ASSIGNS = rf"[\"'\]]{{0,2}}{_TYPE}[ \t]{{0,40}}(?::=|\?=|=>|[=:])[ \t]{{0,40}}"
_OTHERWISE = r"(?:\|\||\?\?|\?:|\bor |default ?[=:(]|or_?(?:else)?\((?:\|_?\|)?|\) \{)"
# What may stand between the name and its value. The text is in lower case.
_BETWEEN = (
    rf"{_ASSIGNS}{_QUOTE}?{_VALUE}(?![^\s\"'`,;])",  # token = "..."
    # TOKEN || "..."
    rf"(?![a-z])[^\n,;]{{0,100}}?(?:\n{_GAP})?{_OTHERWISE}{_GAP}{_QUOTE}{_VALUE}{_QUOTE}",
    # getenv("TOKEN", "..."), and token = getenv("OTHER", "...")
    rf"(?:{_ASSIGNS}[\w.:]{{0,40}}(?:env|get|fetch)\({_QUOTE}\w{{1,60}})?{_QUOTE},{_GAP}"
    rf"(?:default ?[=:] ?)?{_QUOTE}{_VALUE}{_QUOTE}",
    rf"(?::[-=]?|-){_VALUE}\}}",  # ${TOKEN:-...}
)
_FORMS = [re.compile(source) for source in _BETWEEN]
# What stands before a token or key that is meant to be seen, or that only marks a position.
_PUBLIC_NAME = re.compile(
    r"(?:(?:public|publishable)[\w-]{0,30}|(?:site.?verification|page|next|continuation)[_-]?)$"
    r"|://[^\s\"']*(?:badge|shields\.io|/graphs?/|\.(?:svg|png|jpe?g|gif|webp)\?)"
    r"[^\s\"']*[?&;][\w-]*$"
)
# Stripe's and Mapbox's publishable keys, PostHog's project key, and an Ethereum address.
_PUBLIC_VALUE = re.compile(r"pk[_.]|phc_|0x[0-9a-f]{40}$")


def named_values(text: str) -> Iterator[tuple[int, int]]:
    """Where each one starts and ends."""
    lower = text.replace("\u0130", "i").lower()  # the one letter that grows in lower case
    for name in (found for pattern in _NAMES for found in pattern.finditer(lower)):
        start = name.start()
        if name[0] == "key" and not _KEY_KIND.search(lower, start - 12, start):
            continue
        for value in filter(None, (form.match(lower, name.end()) for form in _FORMS)):
            public = name[0] in ("key", "token") and _PUBLIC_NAME.search(lower, start - 200, start)
            if not public and not _PUBLIC_VALUE.match(value[1]):
                yield value.span(1)
