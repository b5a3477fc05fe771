import random
import string

import pytest

from harness.text.secrets import redact, redact_credentials

BODY = "aB3" * 12  # joined at run time, so that no scanner takes this file for a leak
PEM = "-----BEGIN RSA " + "PRIVATE KEY-----"


@pytest.mark.parametrize(
    ("before", "secret", "after"),
    [
        ("token ", "ghp_" + BODY, " leaked"),
        ("(", "github_pat_" + BODY, ")"),
        ("key ", "sk-ant-" + BODY, "."),
        ("id ", "AKIA" + "A1" * 8, ""),
        ("", f"eyJ{BODY}.eyJ{BODY}.{BODY}", " x"),
        ("a\n", f"{PEM}\n{BODY}\n-----END RSA PRIVATE KEY-----", "\nb"),
        ("cut off: ", f"{PEM}\n{BODY}\n{BODY}", "\nand so on"),
        ("postgres://app:", "s3same", "@db/shop"),
        ("Authorization: Bearer ", BODY, ""),
        ('"db_password": "', "correcthorse", '",'),
        ("export API_KEY=", BODY, " && make"),
    ],
)
def test_a_secret_goes_and_its_surroundings_stay(before, secret, after):
    clean = redact(before + secret + after)
    assert clean == f"{before}[redacted]{after}" == redact(clean)


@pytest.mark.parametrize(
    "text",
    [
        "token = read_token2()",
        "password = settings.password",
        "api_key: ${{ secrets.API_KEY }}",
        'secret = "{placeholder}"',
        "https://example.com:8080/a@b",
        "commit 3d3c42e5aac5ba805825da76410c181273ba90b1",
        "a risk-assessment-of-the-whole-system-in-2026",
        "max_tokens: 16000000",
    ],
)
def test_ordinary_text_is_kept(text):
    assert redact(text) == text


def test_our_own_credentials_go_whatever_their_shape(monkeypatch):
    pick = random.Random(1)
    monkeypatch.setenv("DB_PASSWORD", "postgres")
    for _ in range(50):
        value = "".join(pick.choices(string.ascii_letters + string.punctuation, k=12))
        monkeypatch.setenv("GITHUB_TOKEN", value + "\n")
        assert redact_credentials(f"postgres{value}!") == "postgres[redacted]!"


def test_a_link_stays_whole_but_for_a_part_that_looks_random():
    advisory = "https://github.com/advisories/GHSA-7mqq-6cf9-v2qp"
    file = "https://github.com/rack/rack/blob/8bf4eb078498edc9105fb04add80d89c5340e60b/SPEC.md"
    assert redact(f"See {advisory} and {file}.") == f"See {advisory} and {file}."
    key = "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=40))
    assert redact(f"https://hooks.invalid/in/{key}/x") == "https://hooks.invalid/in/[redacted]/x"
    assert key[:20] not in redact(f"https://files.invalid/a?sig={key[:20]}/{key[20:]}")
