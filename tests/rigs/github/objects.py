"""Git's objects and refs, through the API."""

import base64
import re

from tests.rigs.github.base import Area, Refusal, serves

WRITE = "contents:write"
SIGNATURE = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n fake\n -----END PGP SIGNATURE-----\n"


class Objects(Area):
    def _store(self, kind, data):
        return self.hub.remote.git("hash-object", "-w", "-t", kind, "--stdin", stdin=data)

    @serves("git/create-blob", WRITE, 201)
    def _blob(self, call):
        decode = base64.b64decode if call.body.get("encoding") == "base64" else str.encode
        return {"sha": self._store("blob", decode(call.body["content"]))}

    @serves("git/create-tree", WRITE, 201)
    def _tree(self, call):
        remote, rows = self.hub.remote, ""
        if not call.body["tree"]:
            raise Refusal(422, "Invalid tree info")
        for entry in call.body["tree"]:
            is_workflow = entry["path"].startswith(".github/workflows/")
            if is_workflow and not call.token.allows("workflows:write"):
                raise Refusal(403, "Resource not accessible by integration")
            assert ("sha" in entry) != ("content" in entry), "give one of sha and content"
            sha = entry["sha"] if "sha" in entry else self._store("blob", entry["content"].encode())
            rows += f"{entry['mode'] if sha else 0} {sha or '0' * 40}\t{entry['path']}\0"
        index = {"GIT_INDEX_FILE": str(self.hub.folder / f"index-{next(self.hub.ids)}")}
        remote.git("read-tree", call.body.get("base_tree", "--empty"), env=index)
        remote.git("update-index", "-z", "--index-info", stdin=rows.encode(), env=index)
        return {"sha": remote.git("write-tree", env=index), "tree": [], "truncated": False}

    @serves("git/create-commit", WRITE, 201)
    def _commit(self, call):
        """GitHub signs only for a bot, and only when it is told no author or committer."""
        body, login = call.body, call.token.login
        signed = login.endswith("[bot]") and not body.keys() & {"author", "committer", "signature"}
        for name in (body["tree"], *body.get("parents", ())):
            if self.hub.remote.git("cat-file", "-e", name, check=False) is None:
                raise Refusal(422, f"{name} is not a valid object")
        when = f"{int(self.hub.now.timestamp())} +0000"
        author = f"{login} <1+{login}@users.noreply.github.com>"
        committer = "GitHub <noreply@github.com>" if signed else author
        header = f"tree {body['tree']}\n" + "".join(
            f"parent {p}\n" for p in body.get("parents", ())
        )
        header += f"author {author} {when}\ncommitter {committer} {when}\n{SIGNATURE * signed}"
        sha = self._store("commit", f"{header}\n{body['message'].rstrip()}".encode())
        if signed:
            self.hub.remote.signed.add(sha)
        verification = {"verified": signed, "reason": "valid" if signed else "unsigned"}
        return {"sha": sha, "tree": {"sha": body["tree"]}, "verification": verification}

    @serves("git/list-matching-refs", "contents:read")
    def _refs(self, call):
        rows = self.hub.remote.git("for-each-ref", "--format=%(refname) %(objectname)")
        found = re.findall(rf"(?m)^(refs/{re.escape(call.path['ref'])}\S*) (\w+)", rows)
        return [{"ref": ref, "object": {"sha": sha, "type": "commit"}} for ref, sha in found]

    @serves("repos/rename-branch", WRITE, 201)
    def _rename(self, call):
        old, new = call.path["branch"], call.body["new_name"]
        if self.hub.remote.git("branch", "-m", old, new, check=False) is None:
            raise Refusal(422, "Validation Failed")
        return {"name": new, "commit": {"sha": self.hub.remote.tip(new)}}
