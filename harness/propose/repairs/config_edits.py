"""Edits that might close one gap. They are guesses: the audit decides which one works."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from harness.audit.model import Gap
from harness.propose.changes import exact_text
from harness.records.harness_md import split_lines
from harness.repo.tree import Tree
from harness.repo.write import line_end

MAX_NEW_PATHS = 3

_LINE_END = r"(?=[\"']?,?\s*(?:\s#.*)?$)"  # of a command, before a closing quote or a comment
_WHOLE_LINE = re.compile(
    r"\s*(?:continue-on-error:.*|if:\s*(?:\$\{\{\s*)?false\b.*|set \+e|exit 0|\.IGNORE:.*"
    r"|ignore[_-](?:outcome|errors?)\s*[=:]\s*true|exit[_-]zero\s*=\s*true)\s*(?:#.*)?",
    re.I,
)
_IN_LINE = (
    (
        r"\s*\|\|\s*(?:true\b|:(?=\s|$|\")|exit 0\b"
        r"|echo\b(?: +(?:\\\".*?\\\"|\".*?\"|'.*?'|[\w.:!-]+))*)",
        "",
    ),
    (r"\s*;\s*(?:true|exit 0)\b", ""),
    (r"^(\t@?|\s+@?|commands\s*=\s*)-\s?(?=[\w$@.])(?!\s*[\w-]+:)", r"\1"),
    (r" --(?:exit-zero|(?:issues-)?exit-code[= ]0)(?![\w-])", ""),
    (r" --(?:write|fix)(?![\w-])", " --check"),
)
_SWITCHES = (
    (r"([\"'])(?:off|warn)\1", r"\1error\1"),
    (r"(:\s*\[?)(?:[01]\b|off\b|warn\b)", r"\g<1>2"),
    (r"\bfalse\b", "true"),
    (r"\bFalse\b", "True"),
)
_RUFF_FILE = re.compile(r"(?:.*/)?(?:pyproject|\.?ruff[\w.-]*)\.toml")


def candidates(text: str, gap: Gap) -> Iterator[str]:
    """New texts for the file at the gap's place, the smallest change first."""
    lines = split_lines(text)
    # The remedy may lie on another line than the call that it concerns.
    elsewhere = re.search(rf"^(?:Add|Remove) `.*?` at {re.escape(gap.place.file)}:(\d+)", gap.fix)
    at = int(elsewhere[1] if elsewhere else gap.place.line) - 1
    if not 0 <= at < len(lines):
        return
    line = lines[at].rstrip("\r\n")
    for new in dict.fromkeys(_line_edits(line, gap)):
        if new != line:
            kept = "".join(f"{part}{line_end(text)}" for part in new.split("\n") if part.strip())
            yield "".join([*lines[:at], kept, *lines[at + 1 :]])
    if gap.cause == "failure-ignored" and "|" in line:
        yield from _with_pipefail(lines, at)


def _line_edits(line: str, gap: Gap) -> Iterator[str]:
    comment = line.lstrip().startswith(("#", "//"))
    if _WHOLE_LINE.fullmatch(line) or (comment and gap.fix.startswith("Remove the comment")):
        yield ""
    if gap.fix.startswith("Add `|| exit 1`") and not re.search(r"#|\\$", line):
        yield f"{line} || exit 1"
    if excluded := re.match(r"Narrow or remove '(.+)' in", gap.fix):
        yield from _without_item(line, excluded[1])
    if re.search(r"the missed paths (?:to|in) the command", gap.fix):
        yield from _with_paths(line, gap.files)
    for pattern, replacement in _IN_LINE:
        yield re.sub(pattern, replacement, line, count=1)
    for verb, flag in re.findall(r"\b(Add|Remove|Use) `?(--?[\w-]+(?:[= ]\d+)?)", gap.fix):
        if verb == "Remove":
            yield re.sub(rf" {re.escape(flag)}(?![\w=-])", "", line)
        else:
            yield re.sub(_LINE_END, f" {flag}", line, count=1)
    for rule in gap.rules if gap.cause == "rule-off" else ():
        yield from _rule_edits(line, rule)
    if gap.cause in ("rule-off", "cannot-fail") and (not gap.rules or gap.rules[0] in line):
        for pattern, replacement in _SWITCHES:
            yield re.sub(pattern, replacement, line, count=1)


def _rule_edits(line: str, rule: str) -> Iterator[str]:
    yield from _without_item(line, rule)
    yield re.sub(
        r"(--(?:extend-)?select[= ]|^\s*(?:extend-)?select\s*=\s*)\w[\w,]*",
        lambda selected: f"{selected[0]},{rule}",
        line,
    )


def _without_item(line: str, name: str) -> Iterator[str]:
    """Take a rule or a path out of an option's value, or out of a list in a config."""
    code = re.escape(name)
    yield re.sub(rf" --(?:extend-)?(?:ignore|disable|skip|exclude)[= ]{code}(?![\w,-])", "", line)
    item = rf"(?<![\w/-])([\"']?){code}\1(?![\w/-])"
    if re.fullmatch(rf"\s*(?:- )?{item},?\s*(?:#.*)?|[^#]+=\s*\[\s*[\"']{code}[\"']\]\s*", line):
        yield ""
    yield re.sub(rf"{item},\s*", "", line, count=1)
    yield re.sub(rf",\s*{item}", "", line, count=1)
    yield re.sub(item, "", line, count=1) if "=" in line else line


def _with_paths(line: str, missed: Sequence[str]) -> Iterator[str]:
    """Widen a folder that the command names, or else name one more."""
    tops = sorted({path.partition("/")[0] for path in missed})
    if not 0 < len(tops) <= MAX_NEW_PATHS or not all(re.fullmatch(r"\w[\w.-]*", t) for t in tops):
        return
    if len(tops) == 1:
        inner = rf" (?:\./)?{re.escape(tops[0])}/[\w./*-]+"
        yield re.sub(rf"(?:{inner})+", f" {tops[0]}", line, count=1)
    yield re.sub(_LINE_END, f" {' '.join(tops)}", line, count=1)


def with_mypy_option(tree: Tree, fix: str) -> Iterator[tuple[str, str]]:
    """Each config that mypy might read, with the option that the audit asks for."""
    if not (option := re.match(r"Set (\w+ = \w+) in the config that mypy reads", fix)):
        return
    for path in filter(tree.__contains__, ("mypy.ini", ".mypy.ini", "setup.cfg", "pyproject.toml")):
        text = exact_text(tree, path)
        end = line_end(text)
        # After the section's last option, so that a comment stays with the line below it.
        section = re.search(r"^\[(?:tool\.)?mypy\].*\n(?:[^\[\r\n].*\n)*", text + end, re.M)
        if section:
            head = text[: section.end()].rstrip("\r\n") + end
            yield path, head + option[1] + end + text[section.end() :]
        elif path == "pyproject.toml":
            yield path, end.join([text.rstrip("\r\n"), "", "[tool.mypy]", option[1], ""])


def _with_pipefail(lines: list[str], at: int) -> Iterator[str]:
    """Naming the shell is what makes GitHub turn pipefail on."""
    for index in range(at, -1, -1):
        if step := re.match(r"(\s*(?:- +)?)run:", lines[index]):
            shell = f"{step[1]}shell: bash{line_end(lines[index])}"
            run = " " * len(step[1]) + lines[index][len(step[1]) :]
            yield "".join([*lines[:index], shell, run, *lines[index + 1 :]])
            return


def is_ruff_config(path: str) -> bool:
    return bool(_RUFF_FILE.fullmatch(path))


def select_rules(path: str, text: str, codes: Sequence[str]) -> str:
    """Turn rules on, in the list that the file has. Without one, ruff's defaults must stay."""

    def edit(lint: Any) -> None:
        key = next((key for key in ("extend-select", "select") if key in lint), "extend-select")
        _extend(lint, key, codes)

    return _edit_lint(path, text, edit)


def ignore_in(path: str, text: str, codes: Sequence[str], patterns: Sequence[str]) -> str:
    def edit(lint: Any) -> None:
        table = _table(lint, "per-file-ignores")
        for pattern in patterns:
            _extend(table, pattern, codes)

    return _edit_lint(path, text, edit)


def _edit_lint(path: str, text: str, edit: Callable[[Any], None]) -> str:
    import tomlkit

    end = line_end(text)
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    ruff: Any = document
    if path.endswith("pyproject.toml"):
        ruff = _table(_table(document, "tool", bare=True), "ruff", bare=True)
    # Before ruff 0.2, lint settings stood at the top. Beside a `lint` table they would be lost.
    old_style = "lint" not in ruff and any(k in ruff for k in ("select", "extend-select", "ignore"))
    edit(ruff if old_style else _table(ruff, "lint"))
    return tomlkit.dumps(document).replace("\n", end)


def _table(parent: Any, key: str, *, bare: bool = False) -> Any:
    import tomlkit

    if key not in parent:
        inline = isinstance(parent, tomlkit.items.InlineTable)
        parent[key] = tomlkit.inline_table() if inline else tomlkit.table(bare)
    return parent[key]


def _extend(table: Any, key: str, codes: Sequence[str]) -> None:
    if key not in table:
        table[key] = list(codes)
    for code in codes:
        if code not in table[key]:
            table[key].append(code)
