"""Remove secrets from text before it is stored, published or sent to a model."""

import os
import re
from collections.abc import Iterable, Iterator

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


def redact(text: str, known: Iterable[str] = (), *, guess: bool = True) -> str:
    """The text without our credentials, the `known` values, or whatever may be a secret.

    Without `guess`, a word that only looks random stays, as an id in a link must.
    """
    # Most audits redact nothing, and should not pay for compiling these patterns.
    from harness.text.secret_formats import possible_secrets, random_words

    guessed = random_words(text) if guess else ()
    values = {*_credentials(), *known, *possible_secrets(text), *guessed}
    return _hide(text, [*_occurrences(text, values), *_shaped(text)])


def redact_credentials(text: str) -> str:
    """Remove only the values of this process's own credentials, and leave all else exact."""
    return _hide(text, _occurrences(text, _credentials()))


def _credentials() -> set[str]:
    return {
        value.strip()
        for name, value in os.environ.items()
        # A short value, such as a test database's password, is also an ordinary word.
        if len(value.strip()) >= (8 if name in _OURS else 16) and _SECRET_NAME.search(name)
    }


def _occurrences(text: str, values: set[str]) -> Iterator[tuple[int, int]]:
    for value in filter(None, values):
        end = 0
        while (start := text.find(value, end)) >= 0:
            end = start + len(value)
            yield start, end


def _shaped(text: str) -> Iterator[tuple[int, int]]:
    for shape in _SHAPES:
        for match in re.finditer(shape, text):
            yield match.span("secret" if "secret" in match.re.groupindex else 0)


def _hide(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Spans that overlap become one mark, so that no finder spoils another's match."""
    parts, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], MARK]
        done = max(done, end)
    return "".join(parts) + text[done:]
