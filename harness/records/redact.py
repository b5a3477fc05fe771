"""Remove secrets from text before it is stored, published or sent to a model."""

import os
import re
from functools import cache

MARK = "[redacted]"
_OURS = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GITHUB_TOKEN", "GH_TOKEN")
_SECRET_NAME = re.compile(r"(TOKEN|SECRET|PASSWORD|(API|PRIVATE|ACCESS|SECRET)[_-]?KEY)$", re.I)

# Each pattern's `secret` group, or else its whole match, is removed.
_SHAPES = (
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----"
    r"(?:(?:(?!-----BEGIN)[\s\S]){0,20000}?-----END [A-Z ]{1,40}-----"
    r"|(?:(?:\s|\\n){1,40}[A-Za-z0-9+/=]{16,})*)",
    r"\b(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{22,}|glpat-[\w-]{20,})",
    r"(?<![\w-])sk-(?:ant-[\w-]{12,}|(?=[\w-]{0,40}\d)[\w-]{32,})",
    r"\b(?:[rs]k_(?:live|test)_\w{16,}|xox[abeprs]-[\w-]{10,}|AIza[\w-]{35})",
    r"\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|(?:npm|hf)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{20,})",
    r"(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*",
    r"hooks\.slack\.com/services/(?P<secret>[\w/]{20,})",
    r"://[^\s:/@]{0,200}:(?P<secret>[^\s/@$<{][^\s/@]{0,500})@",
    r"(?i)authorization[\"']?\s{0,4}[:=]\s{0,4}[\"']?(?:bearer|basic|token) "
    r"(?P<secret>[\w.~+/=-]{8,})",
    # A value counts when it is quoted or holds a digit, so `token = read_token()` stays.
    r"(?i)(?:passw(?:or)?d|secret|token|(?:api|access|private|secret|account)[_-]?key)"
    r"[\"']?[ \t]{0,4}[:=][ \t]{0,4}(?P<quote>[\"'])?"
    r"(?P<secret>(?(quote)[^\s\"'$<{\[][^\s\"']{7,500}(?=[\"'])"
    r"|(?=[\w+/=!@#%-]{0,500}\d)[\w+/=!@#%-]{8,500}+(?![(\[]|\.\w)))",
)


def redact(text: str) -> str:
    """The text without this process's credentials, or anything shaped like a secret."""
    text = redact_credentials(text)
    for shape in _shapes():
        text = shape.sub(_hide, text)
    return text


def redact_credentials(text: str) -> str:
    """Remove only the values of this process's own credentials, and leave all else exact."""
    values = {
        value.strip()
        for name, value in os.environ.items()
        # A short value, such as a test database's password, is also an ordinary word.
        if len(value.strip()) >= (8 if name in _OURS else 16) and _SECRET_NAME.search(name)
    }
    for value in sorted(values, key=len, reverse=True):
        text = text.replace(value, MARK)
    return text


@cache
def _shapes() -> list[re.Pattern[str]]:
    return [re.compile(source) for source in _SHAPES]


def _hide(match: re.Match[str]) -> str:
    start, end = match.span("secret" if "secret" in match.re.groupindex else 0)
    return match.string[match.start() : start] + MARK + match.string[end : match.end()]
