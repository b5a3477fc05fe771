"""The sections of HARNESS.md, and the placeholders that stand for features not yet set up."""

from harness.formats.markdown import insert_block, read_lines, split_lines
from harness.records.harness_md import SECTIONS, harness_file, names_section
from harness.repo.tree import Tree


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
    for line in read_lines(text):
        if found := line.heading:
            within = names_section(found.title, section) if found.level <= 2 else within
        elif within and line.text.strip("-= \t") and not line.text.startswith("Not set up yet"):
            return True
    return False


def add_to_section(text: str, section: str, added: list[str]) -> str:
    """`text` with these lines at the end of a section, which is made if it is missing."""
    lines = split_lines(text)
    headings = (line.heading for line in read_lines(text) if line.heading)
    tops = [each for each in headings if each.level == 2 or (each.level == 1 and each.number > 1)]
    own = next((each for each in tops if names_section(each.title, section)), None)
    if own is None:
        later = SECTIONS[SECTIONS.index(section) + 1 :]
        below = [each for each in tops if any(names_section(each.title, name) for name in later)]
        added = [f"## {section}", "", *added]
    else:
        below = tops[tops.index(own) + 1 :]
    at = below[0].number - 1 if below else len(lines)
    while own and at > own.last and not lines[at - 1].strip("-\r\n \t"):
        at -= 1
    same_list = at and lines[at - 1].startswith("- ") and added[0].startswith("- ")
    return insert_block(text, at, "\n".join(added), before=not same_list)
