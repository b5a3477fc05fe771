"""The real bare repository, and git's own HTTP server in front of it."""

import os
import subprocess

# What GitHub refuses in a push, in its words. The server sets the variables for each request.
PRE_RECEIVE = r"""#!/bin/sh
has() { case " $RULES " in *" $ref:$1 "*) true;; *) false;; esac; }
violations() {
  case "$new" in 0000000000*) has deletion && echo "- Cannot delete this branch"; return;; esac
  case "$old" in
  0000000000*) has creation && echo "- Cannot create ref due to creations being restricted.";;
  *) has update && echo "- Cannot update this protected ref."
     has pull_request && echo "- Changes must be made through a pull request."
     has non_fast_forward && ! git merge-base --is-ancestor "$old" "$new" &&
       echo "- Cannot force-push to this branch";;
  esac
  has required_status_checks && echo "- Required status check is expected."
  has required_signatures && for commit in $(git rev-list "$new" --not --all); do
    case "$SIGNED" in *$commit*) continue;; esac
    printf -- '- Commits must have verified signatures.\n  Found 1 violation:\n\n  %s\n' $commit
    break
  done
}
while read -r old new ref; do
  if has classic; then echo "error: GH006: Protected branch update failed for $ref." >&2; exit 1; fi
  if found=$(violations); [ -n "$found" ]; then
    printf 'error: GH013: Repository rule violations found for %s.\n\n%s\n' "$ref" "$found" >&2
    exit 1
  fi
  case "$new" in 0000000000*) continue;; esac
  [ "$MAY_EDIT_WORKFLOWS" = no ] || continue
  file=$(git log --format= --name-only "$new" --not --all -- .github/workflows | head -n 1)
  if [ -n "$file" ]; then
    echo "refusing to allow a GitHub App to create or update workflow \`$file\`" \
      "without \`workflows\` permission" >&2
    exit 1
  fi
done
"""


class Remote:
    def __init__(self, path):
        self.path = path
        self.signed = set()  # the commits that GitHub has signed
        self.environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
        for role in ("AUTHOR", "COMMITTER"):
            self.environment |= {f"GIT_{role}_NAME": "GitHub", f"GIT_{role}_EMAIL": "a@b.invalid"}
        (path / "hooks").mkdir(parents=True)
        self.git("init", "--bare", "--template=", "-qb", "main")
        self.git("config", "uploadpack.allowAnySHA1InWant", "true")
        (path / "hooks/pre-receive").write_text(PRE_RECEIVE)
        (path / "hooks/pre-receive").chmod(0o755)

    def git(self, *args, check=True, stdin=b"", env=()):
        """Git's output; without `check`, None when it fails."""
        options = {"cwd": self.path, "env": self.environment | dict(env), "input": stdin}
        done = subprocess.run(["git", *args], capture_output=True, check=check, **options)
        return None if done.returncode else done.stdout.decode().rstrip("\n")

    @staticmethod
    def ref(branch, fork=None):
        """A fork shares its objects with the repository, as on GitHub."""
        return f"refs/forks/{fork}/{branch}" if fork else f"refs/heads/{branch}"

    def tip(self, branch, fork=None):
        return self.git("rev-parse", "--verify", "-q", self.ref(branch, fork), check=False)

    def read(self, branch, path):
        return self.git("show", f"{branch}:{path}")

    def files(self, branch):
        return self.git("ls-tree", "-r", "--name-only", branch).splitlines()

    def merge(self, base, head, message="Merge", squash=False):
        """The merge commit, or None for a conflict."""
        tree = self.git("merge-tree", "--write-tree", base, head, check=False)
        parents = ["-p", base] if squash else ["-p", base, "-p", head]
        return tree and self.git("commit-tree", tree, *parents, "-m", message)

    def serve(self, method, path, query, headers, body, token, rules):
        """One request of the smart HTTP protocol: (status, headers, body)."""
        request = {
            "GIT_PROJECT_ROOT": str(self.path),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": headers.get("Content-Encoding", ""),
            "GIT_PROTOCOL": headers.get("Git-Protocol", ""),
            "REMOTE_USER": token.login,
            "RULES": " ".join(f"{self.ref(name)}:{rule}" for name in rules for rule in rules[name]),
            "SIGNED": " ".join(self.signed),
            "MAY_EDIT_WORKFLOWS": "yes" if token.allows("workflows:write") else "no",
        }
        done = subprocess.run(
            ["git", "http-backend"], input=body, env=self.environment | request, capture_output=True
        )
        head, _, content = done.stdout.partition(b"\r\n\r\n")
        fields = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return int(fields.pop("Status", "200")[:3]), fields, content
