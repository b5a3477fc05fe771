"""Find secrets: detect-secrets' detectors, with the noise of ordinary repositories left out.

Only the detectors' patterns are used, so nothing is ever sent to a provider to be verified.
Importing them costs more than all the rest of a check, so it waits for a line that might match.
"""

import base64
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import NamedTuple

from harness.text.regex import lazy
from harness.text.secret_names import named_values

# For each detector (its module and class), a cheap sign that every true match shows.
# Each starts with plain text, which a regex finds many times faster than a class or a choice.
_DETECTORS = {
    "aws.AWSKeyDetector": r"A(?:3T[A-Z0-9]|BIA|CCA|KIA|SIA)[0-9A-Z]{16}",
    "azure_storage_key.AzureStorageKeyDetector": r"AccountKey=\S{88}",
    "discord.DiscordBotTokenDetector": r"\.[\w-]{6}\.(?<=[\w-]{24}.{8})[\w-]{27}",
    "github_token.GitHubTokenDetector": r"gh[pousr]_\w{36}",
    "gitlab_token.GitLabTokenDetector": r"gl(?:pat|dt|ft|soat|rt|cbt|imt|ptt|agent|oas)-[\w-]{20}",
    "mailchimp.MailchimpDetector": r"-us(?<=[0-9a-z]{32}-us)\d",
    "npm.NpmDetector": r":_authToken=",
    "openai.OpenAIDetector": r"T3BlbkFJ",
    "pypi_token.PypiTokenDetector": r"pypi-AgE",
    "sendgrid.SendGridDetector": r"SG\.[\w-]{22}\.",
    "slack.SlackDetector": r"o(?:x[abposr]-\d|ks\.slack\.com/services/T)",
    "square_oauth.SquareOAuthDetector": r"sq0csp-",
    "stripe.StripeDetector": r"k_live_\w{24}",
    "telegram_token.TelegramBotTokenDetector": r":AA(?<=\d{8}:AA)[\w-]{33}",
}
# Formats that detect-secrets 1.5 does not have, or knows only in part.
_NEWER = {
    "Anthropic API Key": r"sk-ant-[a-z]{3,5}\d\d-[\w-]{40,}",
    "GitHub Token": r"github_pat_\w{60,}",
    "Google API Key": r"AIza[\w-]{35}(?![\w-])",
    "Hugging Face Token": r"hf_[A-Za-z]{34}\b",
    "NPM Token": r"npm_[A-Za-z0-9]{36}\b",
    "OpenAI Token": r"sk-(?:proj|svcacct|admin)-[\w-]{48,}",
}
# Every token but those of two detectors has 20 of these characters in a row. Each becomes a 1.
_IN_TOKEN = bytes(
    byte > 127 or chr(byte).isalnum() or chr(byte) in "_-+/=\\" for byte in range(256)
)
_LONG_WORD = b"\1" * 20
_SHORT = ("npm.NpmDetector", "slack.SlackDetector")
_AWS_SECRET = r"aws.{0,48}?['\"][a-z0-9/+]{40}['\"]"
_PRIVATE_KEY = lazy(
    r"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
    # Line breaks, as typed or inside a string, and headers such as Proc-Type.
    r"(?:\\[rn]|[\s\"'+,\\]|[A-Z][\w-]{2,20}: [^\n\\]{0,100}+){0,200}+"
    r"([A-Za-z0-9+/]{20,}+)(?!\.\.\.)"
)
_URL_PASSWORD = lazy(r"://[^\s/:@'\"]{1,64}:([^\s/@'\"]{1,128})@([\w.-]+)")
_AUTHORIZATION = lazy(
    r"(?:[Bb]earer|uthorization[\"'\]]{0,2} {0,4}(?:=>|[:=,]) {0,4}[\"'`]?"
    r"(?:(?P<basic>Basic)|[Tt]oken|Bot|Api-?[Kk]ey)) (?P<value>[\w+/=.~-]{16,2000}+)(?![($])"
)
_SAMPLE_JWT = "eyJzdWIiOiIxMjM0NTY3ODkw"  # the usual one, whose subject is 1234567890
_PLACEHOLDER = lazy(
    r"(?i)example|sample|placeholder|redacted|dummy|fake|change[_-]?(?:me|this)|your[_-]|x{6}|0{12}"
    r"|\$\{|\{\{|\.\.\."
)
# Test keys and made-up passwords live here. A provider's token counts here too.
_FIXTURE = lazy(
    r"(?i)(?:^|[/._-])(?:tests?|testing|testdata|specs?|fixtures?|mocks?|snapshots?|cassettes"
    r"|examples?|samples?|docs?|benchmarks?|lock)(?:$|[/._-])|\.(?:md|mdx|rst|rdoc)$"
)
_LOCAL_HOST = lazy(r"^[^.]*$|^127\.|^0\.0\.0\.0$|example|\.(?:test|local|invalid)$")
_CONTEXT = 400  # characters on each side of a sign; a minified line is never scanned whole


class Secret(NamedTuple):
    offset: int
    kind: str
    value: str


def find_secrets(text: str, path: str = "") -> list[Secret]:
    found = [secret for secret in _provider_tokens(text) if not _made_up(secret.value)]
    if not _FIXTURE.search(path):
        found += _private_keys(text)
        guesses = [*_url_passwords(text), *_named_values(text), *_header_values(text)]
        found += [g for g in guesses if not any(secret.value in g.value for secret in found)]
    return found


def possible_secrets(text: str) -> set[str]:
    """All that `find_secrets` finds in any file, and the tokens that it takes for made up."""
    finders = (_provider_tokens, _private_keys, _url_passwords, _named_values, _header_values)
    return {secret.value for find in finders for secret in find(text)}


def random_words(text: str) -> set[str]:
    """Long runs that have no known format, and look generated. A link's parts are judged apart."""
    parted = re.sub(r"://[^\s?#]+", lambda link: link[0].replace("/", " "), text)
    runs = re.findall(r"[A-Za-z0-9+/_-]{32,}", parted)
    return {run for run in runs if _entropy(run) > 4.3 and _looks_random(run)}


def _provider_tokens(text: str) -> Iterator[Secret]:
    # Most files have no long word, and that one search spares them eighteen.
    has_long_word = _LONG_WORD in text.encode(errors="replace").translate(_IN_TOKEN)
    newer, signs = _compiled(has_long_word)
    for kind, pattern in [each for each in newer if each[1].search(text)]:
        for match in pattern.finditer(text):
            if _stands_alone(text, match.start(), match.end()):
                yield Secret(match.start(), kind, match[0])
    signs = [each for each in signs if each[1].search(text)]
    # To ignore case is ten times slower than to search in lower case.
    if has_long_word and "aws" in (lower := text.lower()) and re.search(_AWS_SECRET, lower):
        signs.append(("aws.AWSKeyDetector", re.compile(_AWS_SECRET, re.I)))
    for detector, sign in signs:
        for seen in sign.finditer(text):
            start, end = _surroundings(text, seen.start())
            kind, patterns = _detector(detector)
            for match in (m for pattern in patterns for m in pattern.finditer(text, start, end)):
                # Two detectors match their context too; their first group is the secret.
                first, last = match.span(1 if match.groups() and len(match[1] or "") > 30 else 0)
                if first <= seen.end() and seen.start() < last and _stands_alone(text, first, last):
                    yield Secret(first, kind, text[first:last])


@cache
def _compiled(every: bool) -> list[list[tuple[str, re.Pattern[str]]]]:
    return [
        [(name, re.compile(source)) for name, source in table.items() if every or name in _SHORT]
        for table in (_NEWER, _DETECTORS)
    ]


@cache
def _detector(name: str) -> tuple[str, Sequence[re.Pattern[str]]]:
    module, _, class_name = name.partition(".")
    detector = getattr(import_module(f"detect_secrets.plugins.{module}"), class_name)
    return detector.secret_type, detector.denylist


def _surroundings(text: str, offset: int) -> tuple[int, int]:
    low, high = max(offset - _CONTEXT, 0), offset + _CONTEXT
    end = text.find("\n", offset, high)
    return max(text.rfind("\n", low, offset) + 1, low), high if end < 0 else end


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A long run of base64, such as an inline image, holds any short prefix by chance."""
    before = re.sub(r"(?s).*[^A-Za-z0-9+/]", "", text[max(start - 40, 0) : start])
    after = re.match(r"[A-Za-z0-9+/]*", text[end : end + 100])
    return len(before) < 40 and len(after[0] if after else "") < 100


def _private_keys(text: str) -> Iterator[Secret]:
    """The header alone is not a key: code that reads keys has it too."""
    for match in _PRIVATE_KEY.finditer(text):
        if re.search(r"\d", match[1]) and not _PLACEHOLDER.search(match[1]):
            yield Secret(match.start(), "Private Key", match[1])


def _url_passwords(text: str) -> Iterator[Secret]:
    for match in _URL_PASSWORD.finditer(text):
        if _looks_random(match[1]) and not _LOCAL_HOST.search(match[2]):
            yield Secret(match.start(1), "Password in a URL", match[1])


def _named_values(text: str) -> Iterator[Secret]:
    for start, end in named_values(text):
        if _looks_random(text[start:end]):
            yield Secret(start, "Secret Keyword", text[start:end])


def _header_values(text: str) -> Iterator[Secret]:
    for match in _AUTHORIZATION.finditer(text) if "uthorization" in text or "earer" in text else ():
        value = password = match["value"]
        if match["basic"]:  # base64 makes even `user:password` look random
            with suppress(ValueError):
                password = base64.b64decode(value + "==").decode().partition(":")[2]
        if _looks_random(password) and _SAMPLE_JWT not in value:
            yield Secret(match.start("value"), "Authorization Header", value)


def _made_up(value: str) -> bool:
    return bool(_PLACEHOLDER.search(value)) or len(set(value[-16:])) < 3


def _looks_random(value: str) -> bool:
    """Generated values keep switching between letters, capitals and digits; names do not."""
    if len(value) < 10 or not re.search(r"\d", value) or not re.search("[A-Za-z]", value):
        return False
    kinds = ["d" if c.isdigit() else "u" if c.isupper() else "l" for c in value if c.isalnum()]
    switches = sum(a != b and a + b != "ul" for a, b in pairwise(kinds))
    return switches >= max(4, len(value) / 4) and _entropy(value) >= 3 and not _made_up(value)


def _entropy(value: str) -> float:
    shares = (count / len(value) for count in Counter(value).values())
    return -sum(share * math.log2(share) for share in shares)
