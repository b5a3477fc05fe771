import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

KINDS = {7: "archived", 120: "fork"}
EVERY = [{"full_name": f"acme/r{n}", KINDS.get(n, "private"): True} for n in range(250)]


class Listing(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        query = parse_qs(url.query)
        page, size = int(query.get("page", [1])[0]), int(query.get("per_page", [30])[0])
        known = url.path == "/orgs/acme/repos"
        body = EVERY[(page - 1) * size : page * size] if known else {"message": "Not Found"}
        self.server.requests += 1
        self.send_response(200 if known else 404)
        if known and page * size < len(EVERY):
            following = f"{self.server.url}{url.path}?per_page={size}&page={page + 1}"
            self.send_header("Link", f'<{following}>; rel="next"')
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Listing) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", 0
        for name in ("GITHUB_SERVER_URL", "GITHUB_API_URL"):
            monkeypatch.setenv(name, server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_every_page_is_read_and_archives_and_forks_are_left_out(repo, server):
    urls = repo.harness("fleet", "--org", "acme", "--list").out.split()
    assert set(urls) == {f"{server.url}/acme/r{n}.git" for n in range(250) if n not in KINDS}
    assert server.requests == 3
    every = repo.harness("fleet", "--org", "acme", "--list", "--archived", "--forks")
    assert len(every.out.split()) == 250


def test_a_wrong_name_is_explained(repo, server):
    result = repo.harness("fleet", "--org", "alice")
    assert result.code == 2 and "Is it an organisation" in result.err
