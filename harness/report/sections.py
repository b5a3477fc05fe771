"""The sections of HARNESS.md, and the placeholders that stand for features not yet set up."""

from harness.records.harness_md import harness_file, heading, live_lines, names_section, split_lines
from harness.repo.tree import Tree
from harness.repo.write import line_end

SECTION_ORDER = ("Context", "Constraints", "Garbage Collection", "Status")


def placeholder(feature: str) -> str:
    return f"Not set up yet: {feature}. Run `harness init --features {feature}`."


def has_placeholder(tree: Tree, feature: str) -> bool:
    path = harness_file(tree)
    return bool(path) and placeholder(feature) in (tree.read(path or "") or "").split("\n")


def set_placeholder(text: str, feature: str, section: str, *, wanted: bool) -> str:
    """Only the exact line is ever removed: one that was edited is somebody's text."""
    lines = split_lines(text)
    bare = [line.rstrip("\r\n") for line in lines]
    if placeholder(feature) not in bare:
        return add_to_section(text, section, [placeholder(feature)]) if wanted else text
    if not wanted:
        at = bare.index(placeholder(feature))
        alone = at > 0 and not bare[at - 1] and not any(bare[at + 1 : at + 2])
        del lines[at - alone : at + 1]
    return "".join(lines)


def has_text(text: str, section: str) -> bool:
    """Whether a section says anything outside comments, headings and placeholders."""
    within = False
    for line in live_lines(text):
        if found := heading(line):
            within = names_section(found[1], section) if found[0] <= 2 else within
        elif within and line.text.strip("-\r\n \t") and not line.text.startswith("Not set up yet"):
            return True
    return False


def add_to_section(text: str, section: str, added: list[str]) -> str:
    """`text` with these lines at the end of a section, which is made if it is missing."""
    lines, end = split_lines(text), line_end(text)
    titles = [
        (line.number - 1, found[1])
        for line in live_lines(text)
        if (found := heading(line)) and found[0] <= 2 and (found[0] == 2 or line.number > 1)
    ]
    own = next((at for at, title in titles if names_section(title, section)), None)
    if own is None:
        later = SECTION_ORDER[SECTION_ORDER.index(section) + 1 :]
        starts = [at for at, title in titles if any(names_section(title, name) for name in later)]
        at = min(starts, default=len(lines))
        added = [f"## {section}", "", *added]
    else:
        at = min((start for start, _ in titles if start > own), default=len(lines))
        while not lines[at - 1].strip("-\r\n \t"):
            at -= 1
    head, tail = "".join(lines[:at]), "".join(lines[at:])
    if head and not head.endswith(("\n", "\r")):
        head += end
    previous = lines[at - 1] if at else ""
    same_list = previous.startswith("- ") and added[0].startswith("- ")
    gap_before = end if previous.strip() and not same_list else ""
    gap_after = end if tail and lines[at].strip() else ""
    return head + gap_before + end.join(added) + end + gap_after + tail
