"""What a pull request's runs uploaded. Whoever wrote the pull request could have written it."""

import io
import zipfile
import zlib
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from harness.errors import Warn
from harness.github.client import GitHub, GitHubError
from harness.github.closed import ClosedPull
from harness.publish.pull_outputs import FINDINGS_FILE

MAX_RUNS = 30  # the newest, of one pull request
MAX_BYTES = 4_000_000  # packed or unpacked
_TOO_LARGE = f"it is larger than the limit of {MAX_BYTES:,} bytes"

Commit = Annotated[str, Field(pattern=r"^[0-9a-f]{40}([0-9a-f]{24})?$")]


class Spot(BaseModel):
    """A finding, or a waiver."""

    id: str
    file: str = Field(max_length=1_000)
    line: int = Field(ge=0, lt=10**9)
    message: str = ""


class Skip(BaseModel):
    id: str


class Findings(BaseModel):
    """The part of `harness pr --format json` that is read. All else in the file is dropped."""

    format: Literal[1]
    pull_request: int
    base: Commit
    head: Commit
    findings: list[Spot]
    waivers: list[Spot] = []
    passed: list[str] = []
    skipped: list[Skip] = []
    runs: list[dict[str, Any]] = []


def read_runs(github: GitHub, pull: ClosedPull, warn: Warn) -> list[Findings]:
    """The oldest first. One that cannot be used is named and skipped."""
    listed = github.each("actions/artifacts", "artifacts", name=f"harness-findings-{pull.number}")
    own = sorted((a for a in listed if _is_from(pull, a)), key=lambda a: (a["created_at"], a["id"]))
    if len(own) > MAX_RUNS:
        warn(f"#{pull.number}: only the newest {MAX_RUNS} of its {len(own)} runs are read.")
    found = []
    for artifact in own[-MAX_RUNS:]:
        try:
            found.append(_read(github, pull, artifact))
        except _Unusable as fault:
            warn(f"#{pull.number}: artifact {artifact['id']} is skipped, since {fault}.")
    return found


class _Unusable(Exception):
    pass


def _is_from(pull: ClosedPull, artifact: dict[str, Any]) -> bool:
    """Any run can choose the name. Its repository and branch are GitHub's own record."""
    run = artifact.get("workflow_run") or {}
    origin = (run.get("head_repository_id"), run.get("head_branch"))
    return not artifact["expired"] and origin == (pull.head_repository, pull.head_branch)


def _read(github: GitHub, pull: ClosedPull, artifact: dict[str, Any]) -> Findings:
    if artifact["size_in_bytes"] > MAX_BYTES:
        raise _Unusable(_TOO_LARGE)
    try:
        packed = github.download(f"actions/artifacts/{artifact['id']}/zip", MAX_BYTES)
    except GitHubError as error:
        if error.status not in (404, 410):
            raise
        raise _Unusable("it has expired") from None
    try:
        findings = Findings.model_validate_json(_unpacked(packed))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its JSON"
        raise _Unusable(f"{where} is not valid") from None
    commit = artifact["workflow_run"]["head_sha"]
    if findings.pull_request != pull.number or findings.head != commit:
        raise _Unusable("it describes another pull request or commit")
    return findings


def _unpacked(packed: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            # Only for these two does a limited read also limit what is unpacked.
            if archive.getinfo(FINDINGS_FILE).compress_type in (0, zipfile.ZIP_DEFLATED):
                with archive.open(FINDINGS_FILE) as file:
                    if len(data := file.read(MAX_BYTES + 1)) <= MAX_BYTES:
                        return data
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError, EOFError, ValueError, OSError):
        raise _Unusable(f"it is no archive with {FINDINGS_FILE} in it") from None
    raise _Unusable(_TOO_LARGE)
