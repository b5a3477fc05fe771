"""`.harness/dismissed.yaml`: the findings that a person has judged, each with the reason."""

import re
import textwrap
from collections.abc import Mapping
from pathlib import Path

from harness.errors import HarnessError, InvalidInput, Place, Unreadable
from harness.formats.documents import YamlDocument
from harness.records.gc_runs import Reported
from harness.repo.tree import Tree, WorkTree, decode
from harness.repo.write import Original, line_end, update_file

DISMISSALS = ".harness/dismissed.yaml"
_HEADER = "# What `harness gc` no longer reports, and why. Delete one to see it again.\nformat: 1\n"
# It starts with a letter, since YAML would read 12345678 or 123e4567 as a number.
_KEY = re.compile("g[0-9a-f]{7}")


def load_dismissals(tree: Tree) -> Mapping[str, str]:
    """The reason for each key. Raises InvalidInput with every fault."""
    try:
        return _parse(tree.read(DISMISSALS) or "")
    except Unreadable as error:
        raise InvalidInput([error]) from None


def _parse(text: str) -> dict[str, str]:
    document = YamlDocument(DISMISSALS, text)
    if not isinstance(data := document.data or {}, dict):
        raise Unreadable(Place(DISMISSALS), "each line must have the form 'key: reason'.")
    reasons, faults = {}, []
    if second := document.reader.second_document:
        faults.append(Unreadable(Place(DISMISSALS, second), "a second YAML document starts here."))
    for typed, reason in data.items():
        key, cause = str(typed).strip().lower(), ""
        if key == "format":
            cause = "" if str(reason) == "1" else "this release reads only 'format: 1'."
        elif not _KEY.fullmatch(key):
            cause = f"'{typed}' is not the key of a finding, such as g1a2b3c4."
        elif not isinstance(reason, str) or not reason.strip():
            cause = f"'{typed}' needs a reason, as text."
        else:
            reasons[key] = reason
        if cause:
            faults.append(Unreadable(document.place(typed), cause))
    if faults:
        raise InvalidInput(faults)
    return reasons


def dismiss(root: Path, finding: Reported, reason: str) -> None:
    update_file(
        root, DISMISSALS, lambda old: _appended(WorkTree(root), old or b"", finding, reason)
    )


def _appended(tree: Tree, data: bytes, finding: Reported, reason: str) -> bytes:
    """At the end, so that people's comments stay."""
    from harness.formats.house_style import in_style
    from harness.formats.yaml_writer import WIDTH, render_yaml  # ruamel.yaml is slow to import

    if finding.key in _parse(decode(data)):  # another run came first
        return data
    original = Original.decode(data)
    text = original.text or _HEADER
    about = f"{finding.id}, in {finding.file}: {finding.message}".partition("\n")[0]
    shown = "".join(c if c.isprintable() else " " for c in about)[:200]
    comment = "".join(f"# {line}\n" for line in textwrap.wrap(shown, WIDTH - 2))
    entry = in_style(tree, DISMISSALS, render_yaml({finding.key: " ".join(reason.split())}))
    added = "\n" * (not text.endswith("\n")) + f"\n{comment}{entry}"
    text += added.replace("\n", line_end(text))
    try:
        _parse(text)[finding.key]
    except (HarnessError, KeyError):
        cause = f"a line cannot be added at its end. Add '{finding.key}: your reason' yourself."
        raise Unreadable(Place(DISMISSALS), cause) from None
    return original.encode(text)
