"""Fetching commits of other repositories, from local ones and from servers on the loopback."""

import base64
import contextlib
import os
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness.errors import Unreadable
from harness.github import fetcher
from harness.github.fetcher import Fetcher, NotFetched, Unreachable
from harness.github.transport import git_variables
from harness.trace.workflow.remote import fetching
from tests.rigs.github import server

pytestmark = pytest.mark.usefixtures("elsewhere")


@pytest.fixture
def other(elsewhere):
    return elsewhere.add("acme/ci", {"a.txt": "one"})


@pytest.fixture
def run(tmp_path):
    """The fetcher of a new run, on the one cache."""
    (tmp_path / "kept").mkdir()
    return lambda server="https://github.com": Fetcher(server, tmp_path / "kept")


@contextlib.contextmanager
def serving(status, **headers):
    """A server with one answer: its address, and the Authorization of each request."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.headers.get("Authorization"))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value.format(path=self.path))
            self.end_headers()

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}", seen
        httpd.shutdown()


def test_a_ref_holds_still_within_a_run_and_is_refreshed_by_the_next(other, run):
    first = run()
    assert first.tree("acme/ci", "main").read("a.txt") == "one"
    other.commit({"a.txt": "two"})
    other.git("branch", "v1")

    assert first.tree("acme/ci", "main").read("a.txt") == "one"
    assert run().tree("acme/ci", "main").read("a.txt") == "two"
    assert run().tree("acme/ci", "v1").read("a.txt") == "one"  # the tag, not the branch


def test_only_a_pinned_commit_is_read_with_no_server(other, run):
    commit = other.git("rev-parse", "HEAD")
    run().tree("acme/ci", "main")
    shutil.rmtree(other.root)

    assert run().tree("acme/ci", commit).read("a.txt") == "one"
    with pytest.raises(NotFetched):
        run().tree("acme/ci", "main")


def test_runs_share_the_cache(other, run, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        texts = pool.map(lambda _: run().tree("acme/ci", "v1").read("a.txt"), range(4))

    assert list(texts) == ["one"] * 4 and len(os.listdir(tmp_path / "kept")) == 1


def test_a_damaged_entry_is_fetched_again(other, run, tmp_path):
    shutil.rmtree(run().tree("acme/ci", "v1").root / ".git/objects")

    assert run().tree("acme/ci", "v1").read("a.txt") == "one"


def test_a_large_file_stays_on_the_server(other, run):
    other.git("config", "uploadpack.allowFilter", "true")
    other.commit({"large.js": "x" * 2_000_000})
    tree = run().tree("acme/ci", "main")

    assert tree.read("a.txt") == "one"
    with pytest.raises(Unreadable):
        tree.read("large.js")


def test_a_git_hook_does_not_turn_it_on_the_audited_repository(other, run, repo, monkeypatch):
    repo.commit({"a.txt": "own"})
    before = (repo.root / ".git/config").read_text(), repo.git("count-objects")
    with monkeypatch.context() as hook:
        hook.setenv("GIT_DIR", str(repo.root / ".git"))
        assert run().tree("acme/ci", "v1").read("a.txt") == "one"

    assert ((repo.root / ".git/config").read_text(), repo.git("count-objects")) == before


def test_a_cache_inside_the_repository_is_not_used(other, repo, monkeypatch):
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(repo.root / "cache"))
    with fetching(repo.root) as active:
        assert active.fetcher.tree("acme/ci", "v1").read("a.txt") == "one"

    assert not (repo.root / "cache").exists()


def test_the_token_opens_the_own_server_and_is_kept_nowhere(hub, signed_in, tmp_path, monkeypatch):
    hub.repository.private = True
    monkeypatch.setenv("GITHUB_REPOSITORY", hub.name)
    secret = os.environ["GITHUB_TOKEN"]
    forms = [secret.encode(), base64.b64encode(f"x-access-token:{secret}".encode())]

    with fetching(signed_in.root) as active:
        assert active.fetcher.tree(hub.name, "main").read("README.md") == "# Shop\n"

    files = [path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file()]
    assert files and not any(form in data for form in forms for data in files)


def test_another_server_gets_no_token_and_nobody_is_asked(run, tmp_path, monkeypatch):
    asker = tmp_path / "ask"
    asker.write_text(f"#!/bin/sh\ntouch {tmp_path}/asked\n")
    asker.chmod(0o755)
    monkeypatch.setenv("GIT_ASKPASS", str(asker))
    monkeypatch.setenv("GITHUB_TOKEN", "own-secret")

    refusing = serving(401, WWW_Authenticate="Basic")
    with refusing as (address, seen), pytest.raises(NotFetched, match="no access"):
        run(address).tree("acme/ci", "v1")

    assert set(seen) == {None} and not (tmp_path / "asked").exists()


def test_a_redirect_is_followed_without_the_token(hub, signed_in, run, monkeypatch):
    arrived, answer = [], server.Handler.route

    def route(handler, body):
        arrived.append(handler.headers.get("Authorization"))
        return answer(handler, body)

    monkeypatch.setattr(server.Handler, "route", route)
    with serving(301, Location=hub.url + "{path}") as (address, seen):
        monkeypatch.setenv("GITHUB_SERVER_URL", address)
        for name, value in git_variables(address).items():  # as in a fleet's worker
            monkeypatch.setenv(name, value)
        assert run(address).tree(hub.name, "main").read("README.md") == "# Shop\n"

    assert seen[0] and set(arrived) == {None}


def test_a_server_error_is_not_taken_for_a_lack_of_access(run, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "own-secret")
    with serving(503) as (address, seen), pytest.raises(Unreachable, match="503"):
        monkeypatch.setenv("GITHUB_SERVER_URL", address)
        run(address).tree("acme/ci", "v1")

    assert len(seen) == 1


def test_a_silent_server_uses_up_the_time_once(run, monkeypatch):
    monkeypatch.setattr(fetcher, "MAX_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        waiting = run(f"http://127.0.0.1:{silent.getsockname()[1]}")
        for name, reason in (("acme/ci", "took too long"), ("acme/tools", "used up")):
            with pytest.raises(Unreachable, match=reason):
                waiting.tree(name, "v1")
