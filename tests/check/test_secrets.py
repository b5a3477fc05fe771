import base64
import random
import string
import subprocess
import sys

import pytest

from harness.text.secret_formats import find_secrets
from harness.text.secrets import redact
from tests.check.declaring import TOKEN, declared, places

RNG = random.Random(5)
HEX, UPPER = "0123456789abcdef", string.ascii_uppercase + string.digits
HEADER = "-----BEGIN RSA PRIVATE" + " KEY-----"


def noise(length, alphabet=string.ascii_letters + string.digits):
    return "".join(RNG.choices(alphabet, k=length))


SECRETS = {
    "aws id": ("id = {}", "AKIA" + noise(16, UPPER)),
    "aws key": ('aws_key_2 = "{}"', noise(40)),
    "azure": ("AccountKey={};", noise(86) + "=="),
    "discord": ("'{}'", f"M{noise(23)}.{noise(6)}.{noise(27)}"),
    "github": ("curl -u me:{}", TOKEN),
    "github fine-grained": ("{}", "github_pat_" + noise(82)),
    "gitlab": ("{}", "glpat-" + noise(20)),
    "mailchimp": ("{}", noise(32, HEX) + "-us12"),
    "npm": ("//registry.invalid/:_authToken={}", noise(36, HEX)),
    "openai": ("{}", f"sk-{noise(20)}T3Blbk" + f"FJ{noise(20)}"),
    "anthropic": ("{}", "sk-ant-api03-" + noise(95)),
    "google": ("?key={}&q=1", "AIza" + noise(35)),
    "pypi": ("{}", "pypi-AgEIcHlwaS5vcmc" + noise(80)),
    "sendgrid": ("{}", f"SG.{noise(22)}.{noise(43)}"),
    "slack": ("{}", "xoxb-" + "1234-5678-" + noise(24)),
    "square": ("{}", "sq0csp-" + noise(43)),
    "stripe": ("{}", "sk_live_" + noise(24)),
    "telegram": ("{}", "123456789:AA" + noise(33)),
    "private key": (HEADER + "\n{}\n", noise(64)),
    "private key in JSON": ('"' + HEADER + '\\nProc-Type: 4,ENCRYPTED\\n\\n{}\\n"', noise(64)),
    "url": ("postgres://app:{}@db.shop.io/x", noise(20)),
    "env": ("DB_PASSWORD={}", noise(24)),
    "code": ('api_key: str = "{}"', noise(32, HEX)),
    "json": ('{{"clientSecret": "{}",', noise(30)),
    "typed": ('const API_TOKEN: &str = "{}";', noise(30)),
    "js default": ('const s = process.env.SECRET || "{}";', noise(64, HEX)),
    "wrapped default": ("const secret = process.env.JWT ??\n  '{}'", noise(64, HEX)),
    "python default": ('os.environ.get("SECRET_KEY", "{}")', noise(40)),
    "default by its variable": ('password = os.getenv("DB", default="{}")', noise(24)),
    "python or": ('os.getenv("API_TOKEN") or "{}"', noise(40)),
    "ruby default": ('ENV.fetch("SECRET_KEY_BASE") {{ "{}" }}', noise(64, HEX)),
    "php default": ("getenv('DB_PASSWORD') ?: '{}';", noise(24)),
    "rust default": ('var("SECRET").unwrap_or_else(|_| "{}".into())', noise(40)),
    "java default": ('System.getenv().getOrDefault("API_KEY", "{}")', noise(40)),
    "shell default": ("run ${{JWT_SECRET:-{}}}", noise(40)),
    "spring default": ("url: ${{db.password:{}}}", noise(24)),
    "bearer": ('headers: {{ Authorization: "Bearer {}" }}', noise(40)),
    "curl": ("curl -H 'Authorization: token {}' x", noise(40, HEX)),
    "basic": (
        'set("Authorization", "Basic {}")',
        base64.b64encode(b"a:" + noise(22).encode()).decode(),
    ),
    "key header": ('req.Header.Set("X-Api-Key", "{}")', noise(32)),
}


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_is_found_and_can_be_hidden(name):
    template, value = SECRETS[name]
    text = f"first\n{template.format(value)}\nlast"
    assert any(value in secret.value for secret in find_secrets(text, "app/settings.py"))
    assert value[-12:] not in redact(text)


def test_whatever_the_check_finds_is_removed_without_a_guess():
    rng = random.Random(11)
    lines = [template.format(value) for template, value in SECRETS.values()]
    for _ in range(200):
        gaps = rng.choices(["\n", "\r\n", " ", "\n\t", "` ", '" "', "\n> ", " | "], k=4)
        text = "".join(gap + line for gap, line in zip(gaps, rng.sample(lines, 4), strict=True))
        clean = redact(text, guess=False)
        assert [s.value for s in find_secrets(text, "app/settings.py") if s.value in clean] == []


@pytest.mark.parametrize(
    "text",
    [
        "AKIAIOSFODNN7EXAMPLE",
        "ghp_" + "x" * 36,
        "token: ${{ secrets.GITHUB_TOKEN }}",
        'password = "correct-horse-battery"',
        "secret = settings.oauth2_client_secret_v2",
        "token = base64.b64decode(sha256_of_v2)",
        f'if text.startswith("{HEADER}"):\n    digest = "{noise(40, HEX)}"',
        f"{HEADER}\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC...\n",
        f"uses: actions/checkout@{noise(40, HEX)}",
        f'"integrity": "sha512-{noise(86)}=="',
        f"postgres://app:{noise(16)}@localhost/x",
        f'"Shop, Culture=neutral, PublicKeyToken={noise(16, HEX)}"',
        f"https://codecov.io/gh/a/b/graph/badge.svg?token={noise(16, UPPER)}",
        f"https://img.shields.io/codecov/c/github/a/b?logo=x&token={noise(10, UPPER)}&color=C43AC3",
        f"https://storage.invalid/o/logo.png?alt=media&token={noise(32, HEX)}",
        f"NEXT_PUBLIC_API_KEY={noise(32)}",
        f'apiKey: "pk_live_{noise(24)}"',
        f'"nextPageToken": "{noise(30)}"',
        f'token = "0x{noise(40, HEX)}"',
        'process.env.SECRET || "only-for-development-1"',
        f'send(token, id || "{noise(32, HEX)}")',
        "Authorization: Bearer ${ACCESS_TOKEN_V2_FOR_S3}",
        "Authorization: Basic " + base64.b64encode(b"aladdin:open sesame").decode(),
        f"data:image/png;base64,{noise(200)}AKIA{noise(16, UPPER)}{noise(200)}",
    ],
)
def test_ordinary_text_is_no_secret(text):
    assert find_secrets(text, "app/settings.py") == []


def test_random_base64_holds_no_secret():
    assert find_secrets(base64.b64encode(random.Random(6).randbytes(300_000)).decode()) == []


def test_tests_may_hold_test_keys_but_not_a_providers_token(repo):
    text = f"{HEADER}\n{SECRETS['private key'][1]}\n\n{TOKEN}\n"
    repo.write(declared({"secrets": True}, examples={"bad": TOKEN}))
    repo.write({"tests/keys.txt": text, "deploy/keys.txt": text})
    assert places(repo) == ["deploy/keys.txt:1", "deploy/keys.txt:4", "tests/keys.txt:4"]


@pytest.mark.parametrize("form", ["text", "json", "markdown", "sarif"])
def test_no_check_prints_a_secret(repo, form):
    password = SECRETS["url"][1]
    repo.write(declared({"secrets": True}) | declared({"regex": "ghp_"}, "regex"))
    repo.write(declared({"command": "grep -Hn ghp_ a.py; cut -d= -f2 b.env; false"}, "located"))
    repo.write(declared({"command": "cat a.py; cut -d= -f2 b.env; false"}, "loose"))
    repo.write({"a.py": f"x = '{TOKEN}'\n", "b.env": f"PASSWORD={password}\n"})
    repo.write({"c.py": f"y = 1  # harness: allow regex -- it is {TOKEN}\n"})
    result = repo.harness("check", "--format", form)
    assert result.code == 1
    assert "redacted" in result.out
    assert [part for part in (TOKEN[4:14], password[:10]) if part in result.out + result.err] == []


def test_a_clean_change_imports_nothing_heavy(repo):
    repo.commit(declared({"secrets": True}))
    repo.write({"a.py": "token = read_token()\n"})
    script = (
        "import sys; from harness.cli import main; code = main(['check', '--base', 'HEAD']); "
        "print(code, {'detect_secrets', 'anthropic', 'github'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=repo.root, capture_output=True)
    assert done.stdout.decode().splitlines() == ["No findings, 1 check passed.", "0 set()"]
