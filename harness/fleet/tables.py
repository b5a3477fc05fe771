"""A fleet's result as text, Markdown and CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from harness.fleet.results import Result, Row, drift
from harness.text.escape import Paint, counted, markdown, printable

MAX_MARKDOWN_ROWS = 300  # a job summary holds 1 MiB
CSV_COLUMNS = (
    "repository",
    "commit",
    "kind",
    "id",
    "status",
    "cause",
    "why",
    "fix",
    "file",
    "line",
)
_KINDS = {"shared": "shared", "constraints": "constraint", "checks": "check", "scripts": "script"}
_COLOURS = {"enforced": "green", "partial": "yellow", "unenforced": "red", "not-applicable": "dim"}
# A spreadsheet that splits at semicolons or tabs starts a new cell there, quotes or not.
_FORMULA = re.compile(r"""(^|[;\t])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
_VALUE = re.compile(rf"true|false|(?=.*\d)([\d\s.,:/%$()+-]|e|[ap]m|{_MONTH})+", re.I)


def summary(result: Result) -> list[str]:
    rows = result["repositories"]
    failed, drifted = sum(bool(row["error"]) for row in rows), sum(bool(drift(r)) for r in rows)
    lines = [
        f"{len(rows):,} {'repository' if len(rows) == 1 else 'repositories'}: "
        f"{drifted:,} with drift, {failed:,} could not be audited."
    ]
    for name in result["shared"]:
        counts = Counter(v["status"] for row in rows for v in row["shared"] if v["id"] == name)
        if parts := [f"{number:,} {status}" for status, number in counts.most_common()]:
            lines.append(f"{name}: {', '.join(parts)}.")
    return lines


def _table(rows: Sequence[Row], shared: Sequence[str]) -> list[list[str]]:
    header = ["repository", *shared, "own constraints", "checks that can fail a PR"]
    return [header, *(_cells(row, shared) for row in rows)]


def _cells(row: Row, shared: Sequence[str]) -> list[str]:
    if row["error"]:
        return [row["name"], *["-"] * (len(shared) + 1), f"not audited: {row['error']}"]
    statuses = {each["id"]: each["status"] for each in row["shared"]}
    own = [each["status"] for each in row["constraints"]]
    checks = ", ".join(each["tool"] for each in row["checks"] if each["status"] == "enforced")
    problems = f" ({counted(len(row['problems']), 'problem')})" * bool(row["problems"])
    return [
        row["name"],
        *(statuses.get(name, "-") for name in shared),
        f"{own.count('enforced')} of {len(own)} enforced" if own else "-",
        (checks or "none found") + problems,
    ]


def fleet_text(result: Result, paint: Paint) -> str:
    table = [list(map(printable, row)) for row in _table(result["repositories"], result["shared"])]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]

    def shown(cell: str, width: int) -> str:
        painted = paint(_COLOURS[cell], cell) if cell in _COLOURS else cell
        return painted + " " * (width - len(cell))

    lines = ["  ".join(map(shown, line, widths)).rstrip() for line in table]
    return "\n".join(
        [paint("bold", lines[0]), *lines[1:], "", *map(printable, summary(result)), ""]
    )


def fleet_markdown(result: Result) -> str:
    rows = sorted(result["repositories"], key=lambda row: (not row["error"], -len(drift(row))))
    table = _table(rows[:MAX_MARKDOWN_ROWS], result["shared"])
    lines = [f"| {' | '.join(map(markdown, line))} |" for line in table]
    lines.insert(1, "|---" * len(table[0]) + "|")
    if len(rows) > MAX_MARKDOWN_ROWS:
        rest = f"The other {len(rows) - MAX_MARKDOWN_ROWS:,} are in the JSON, CSV and HTML."
        lines += ["", f"This table has a limit of {MAX_MARKDOWN_ROWS} rows. {rest}"]
    totals = (f"- {markdown(line)}" for line in summary(result))
    return "\n".join(["## Fleet audit", "", *totals, "", *lines, ""])


def fleet_csv(result: Result) -> str:
    """One line for each verdict, so that the columns are the same for every fleet."""
    out = io.StringIO()
    # Standard output makes the line ends native.
    writer = csv.DictWriter(out, CSV_COLUMNS, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writeheader()
    for row in result["repositories"]:
        for record in _records(row):
            cells = {"repository": row["name"], "commit": row["commit"], **record}
            writer.writerow({key: _cell(value) for key, value in cells.items()})
    return out.getvalue()


def _records(row: Row) -> Iterator[dict[str, str | int | None]]:
    yield {
        "kind": "repository",
        "status": "error" if row["error"] else "audited",
        "why": row["error"],
    }
    yield from ({"kind": "problem", "why": problem} for problem in row["problems"])
    for key, kind in _KINDS.items():
        for entry in row[key]:
            last = entry["evidence"][-1] if entry["evidence"] else {}
            yield {
                "kind": kind,
                "id": entry["tool" if kind in ("check", "script") else "id"],
                **{name: entry.get(name) for name in ("status", "cause", "why", "fix")},
                **{name: last.get(name) for name in ("file", "line")},
            }


def _cell(value: str | int | None) -> str | int:
    """An apostrophe keeps a spreadsheet from running text, or reading it as a number or a date."""
    if not isinstance(value, str):
        return value or ""
    text = _FORMULA.sub(r"\1'", printable(value))
    return f"'{text}" if len(text) < 80 and _VALUE.fullmatch(text) else text
