"""Where a workflow gets harness from: the place where the user got it, never a bare name."""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from harness.errors import HarnessError
from harness.github.remote import find_remote, parse_remote
from harness.repo.command import ask_git

DISTRIBUTION = "self-improving-harness"
ACTION_NAMES = ("harness", DISTRIBUTION)  # the audit knows our action by these
_COMMIT = re.compile(r"[0-9a-f]{40}")
_EXAMPLE = "--source git+https://HOST/OWNER/harness@COMMIT"


class Source(NamedTuple):
    requirement: str  # for pip
    action: str = ""  # for `uses:`, where the action can do the installing
    warnings: tuple[str, ...] = ()  # what the user must be told

    @property
    def is_on_this_machine(self) -> bool:
        return "file://" in self.requirement or Path(self.requirement).is_absolute()


def install_source(root: Path, given: str | None = None) -> Source:
    """`given` is a URL, `OWNER/REPOSITORY@REF` or a path; without it, pip's record is read."""
    text = (given or _installed_from()).strip()
    text = re.sub(rf"^{DISTRIBUTION}(\[[\w,]*\])?\s*@\s*", "", text)
    if "${{" in text or not text.isprintable():
        raise HarnessError(f"That source cannot be written into a workflow. Give {_EXAMPLE}.")
    if text.startswith("file:"):
        path = Path(unquote(urlsplit(text).path))
        return (not given and _from_clone(root, path)) or _from_path(root, path)
    if not given and (local := re.fullmatch(r"git\+file://([^#]*)@(\w+)", text)):
        return _from_clone(root, Path(unquote(local[1])), local[2]) or _from_url(root, text)
    if re.fullmatch(r"\w[\w.-]*/[\w.-]+@[\w./-]+", text):
        text = f"git+https://github.com/{text}"
    elif scp := re.fullmatch(r"(\w+@[\w.-]+):(?!//)(.+)", text):
        text = f"git+ssh://{scp[1]}/{scp[2]}"
    if "://" in text:
        return _from_url(root, text)
    # A bare word is a package's name even where a folder has it, and that name is a stranger's.
    if "/" in text or text == "." or text.endswith((".whl", ".tar.gz")):
        for path in (root / Path(text).expanduser(), Path(text)):
            if path.exists():
                return _from_path(root, path)
    raise HarnessError(
        f"The source '{text}' is neither a URL nor a path that exists. A workflow never installs "
        f"harness by name, since a name on an index can be a stranger's. Give {_EXAMPLE}."
    )


def _installed_from() -> str:
    try:
        record = json.loads(metadata.distribution(DISTRIBUTION).read_text("direct_url.json") or "")
        url: str = record["url"]
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        raise HarnessError(
            f"Nothing records where this copy of harness was installed from. Give {_EXAMPLE}."
        ) from None
    fragments = [f"subdirectory={record['subdirectory']}"] if "subdirectory" in record else []
    if "vcs_info" in record:
        url = f"{record['vcs_info']['vcs']}+{url}@{record['vcs_info']['commit_id']}"
    elif digest := record.get("archive_info", {}).get("hashes", {}).get("sha256"):
        fragments.insert(0, f"sha256={digest}")
    return f"{url}#{'&'.join(fragments)}" if fragments else url


def _from_clone(root: Path, clone: Path, revision: str = "HEAD") -> Source | None:
    """A runner cannot reach the clone that harness was installed from, but can reach its origin."""
    top = ask_git(clone, "rev-parse", "--show-toplevel")
    if not top or Path(top) != clone.resolve() or clone.resolve().is_relative_to(root.resolve()):
        return None
    remote, commit = find_remote(clone), ask_git(clone, "rev-parse", "--verify", revision)
    if not remote or not commit:
        return None
    source = _from_url(root, f"git+{remote.url}@{commit}")
    warnings = list(source.warnings)
    if not ask_git(clone, "for-each-ref", "--contains", commit, "refs/remotes/origin", "refs/tags"):
        warnings.append(
            f"The workflows use commit {commit[:12]} of {remote.url}, which is not there yet. "
            f"Push it from {clone}."
        )
    if revision == "HEAD" and ask_git(clone, "status", "--porcelain", "--untracked-files=no"):
        warnings.append(f"{clone} has uncommitted changes, which the workflows will not have.")
    return source._replace(warnings=tuple(warnings))


def _from_path(root: Path, path: Path) -> Source:
    path, root = path.resolve(), root.resolve()
    if path == root:
        return Source(".", "./")
    if path.is_relative_to(root):
        inside = f"./{path.relative_to(root).as_posix()}"
        note = f"The workflows install harness from the local path {inside}: commit it with them."
        return Source(inside, warnings=(note,))
    return Source(str(path), warnings=(_unreachable(str(path)),))


def _unreachable(path: str) -> str:
    return (
        f"The workflows install harness from the local path {path}, which GitHub's runners cannot "
        f"reach. Run 'harness upgrade {_EXAMPLE}' to mend that."
    )


def _from_url(root: Path, url: str) -> Source:
    warnings = []
    scheme, _, rest = url.partition("://")
    authority, slash, rest = rest.partition("/")
    if "@" in authority and not (scheme.endswith("ssh") and ":" not in authority.split("@")[0]):
        authority = authority.rpartition("@")[2]
        warnings.append("The credentials in harness's address were left out of the workflows.")
    path, _, fragment = (slash + rest).partition("#")
    if "?" in path:
        path = path.partition("?")[0]
        warnings.append("The query in harness's address may hold a secret, so it was left out.")
    if "+" not in scheme and not path.endswith((".whl", ".tar.gz", ".zip")):
        scheme = f"git+{scheme}"
    path, at, ref = path.partition("@") if "+" in scheme else (path, "", "")
    address = f"{scheme}://{authority}{path}"
    pinned = _COMMIT.fullmatch(ref) or "sha256=" in fragment
    if scheme.endswith("file"):
        warnings.append(_unreachable(unquote(path)))
    elif not pinned:
        warnings.append(
            f"{address}{at}{ref} is not pinned by a commit or a hash, so it can change."
        )
    requirement = f"{DISTRIBUTION} @ {address}{at}{ref}{'#' if fragment else ''}{fragment}"
    action = _action(root, address, ref) if pinned and ref and not fragment else ""
    if not action and scheme.endswith("ssh"):
        warnings.append(
            f"The workflows install harness over SSH, so they need a key for {address}."
        )
    return Source(requirement, action, tuple(warnings))


def _action(root: Path, address: str, commit: str) -> str:
    """`uses:` names no server, so it means the repository's own."""
    source, here = parse_remote(address), find_remote(root)
    if not source or source.server != (here.server if here else "https://github.com"):
        return ""
    return f"{source.name}@{commit}" if source.name.split("/")[1] in ACTION_NAMES else ""
