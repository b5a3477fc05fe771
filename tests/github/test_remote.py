import random

import pytest

from harness.github.remote import Remote, find_remote, parse_remote


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("https://github.com/acme/my.shop", "https://github.com"),
        ("https://x-access-token:p@ss@GitHub.com/acme/my.shop.git/", "https://github.com"),
        ("git@github.com:acme/my.shop.git", "https://github.com"),
        ("git@github.com-work:acme/my.shop.git", "https://github.com"),
        ("work-github:acme/my.shop", "https://github.com"),
        ("ssh://git@ssh.github.com:443/acme/my.shop.git", "https://github.com"),
        ("ssh://git@code.corp.example:2222/acme/my.shop.git", "https://code.corp.example"),
        ("https://code.corp.example:8443/acme/my.shop", "https://code.corp.example:8443"),
        ("git@github.company.example:acme/my.shop", "https://github.company.example"),
        ("corp@corp.ghe.com:acme/my.shop.git", "https://corp.ghe.com"),
    ],
)
def test_github_addresses(url, server):
    assert parse_remote(url) == Remote(server, "acme/my.shop")


@pytest.mark.parametrize(
    "url",
    [
        "",
        "/srv/acme/shop.git",
        "acme/shop",
        "C:/acme/shop",
        "file:///acme/shop",
        "git@gitlab.com:acme/shop.git",
        "https://gitlab.corp.example/acme/shop",
        "https://github.com/acme",
        "https://github.com/acme/shop)[x](y",
        "https://alice:pass/word@github.com/acme/shop",
    ],
)
def test_other_addresses(url):
    assert parse_remote(url) is None


def test_a_password_never_reaches_the_result():
    rng = random.Random(3)
    for _ in range(2000):
        noise = ["".join(rng.choices(":@/#?%.1", k=rng.randrange(3))) for _ in range(2)]
        url = f"https://alice:{noise[0]}hunter2{noise[1]}@github.com/acme/shop.git"
        assert "hunter2" not in str(parse_remote(url)), url


def test_the_api_address_follows_the_server():
    assert Remote("https://github.com", "a/b").api == "https://api.github.com"
    assert Remote("https://corp.ghe.com", "a/b").api == "https://api.corp.ghe.com"
    assert Remote("https://code.corp.example", "a/b").api == "https://code.corp.example/api/v3"


def test_a_shorthand_is_expanded(repo):
    repo.git("config", "url.git@github.com:.insteadOf", "gh:")
    repo.git("remote", "add", "origin", "gh:acme/shop")
    assert find_remote(repo.root) == Remote("https://github.com", "acme/shop")
