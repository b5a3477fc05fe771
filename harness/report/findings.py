"""Findings, waivers and skipped checks, for people."""

from collections.abc import Callable, Iterable

from harness.check.model import CheckResult, Finding
from harness.errors import Place
from harness.report.sarif import SarifResult
from harness.text.escape import Paint, code, counted, printable, prose


def summary(result: CheckResult) -> str:
    """One sentence, which never counts a skipped check as passed."""
    errors = {skip.id for skip in result.errors}
    others = {
        "not evaluated": len(errors),
        "skipped": len({skip.id for skip in result.skipped} - errors),
    }
    if not (result.findings or result.passed or result.skipped or result.waivers):
        return "No built-in check or agent constraint applies."
    parts = [counted(len(result.findings), "finding") if result.findings else "No findings"]
    if result.waivers:
        parts.append(counted(len(result.waivers), "waiver"))
    if result.passed:
        parts.append(f"{counted(len(result.passed), 'check')} passed")
    parts += (f"{number} {label}" for label, number in others.items() if number)
    return ", ".join(parts) + "."


def skips_by_reason(result: CheckResult) -> dict[tuple[bool, str], list[str]]:
    """The ids by whether it is an error, and why. One missing key is then mentioned once."""
    found: dict[tuple[bool, str], list[str]] = {}
    for skip in result.skipped:
        found.setdefault((skip.error, skip.reason), []).append(skip.id)
    return found


def findings_text(result: CheckResult, paint: Paint) -> str:
    lines = finding_lines(result, paint)
    return "\n".join([*lines, *([""] if lines else []), summary(result)]) + "\n"


def finding_lines(
    result: CheckResult, paint: Callable[[str, str], str] = lambda colour, text: text
) -> list[str]:
    lines = []
    for finding in result.findings:
        first, *rest = finding.message.split("\n")
        place, name = printable(str(finding.place)), printable(finding.id)
        lines.append(f"{paint('bold', place)}: {paint('red', name)}: {printable(first)}")
        lines += (printable(f"    {line}") for line in rest)
    for waiver in result.waivers:
        text = f"{waiver.place}: {waiver.id}: {waiver.reason}"
        lines.append(f"{paint('yellow', 'waived')} {printable(text)}")
    for (error, reason), names in skips_by_reason(result).items():
        label = paint("red", "not evaluated") if error else paint("yellow", "skipped")
        lines.append(f"{label} {printable(', '.join(names))}: {printable(reason)}")
    return lines


def findings_markdown(result: CheckResult) -> str:
    """No heading, so that it can stand in a larger report."""
    skips = [
        (error, f"- {', '.join(map(code, names))}: {prose(reason)}")
        for (error, reason), names in skips_by_reason(result).items()
    ]
    blocks = [
        summary(result),
        "\n".join(map(_finding, result.findings)),
        _titled("Waived", (_located(w.place, w.id, w.reason) for w in result.waivers)),
        _titled("Not evaluated", (text for error, text in skips if error)),
        _titled("Skipped", (text for error, text in skips if not error)),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _finding(finding: Finding) -> str:
    first, *rest = finding.message.split("\n")
    output = "".join(f"\n  - {code(line)}" for line in rest if line.strip())
    return _located(finding.place, finding.id, first) + output


def _located(place: Place, name: str, text: str) -> str:
    return f"- {code(str(place))} {code(name)}: {prose(text)}"


def _titled(title: str, items: Iterable[str]) -> str:
    body = "\n".join(items)
    return f"**{title}**\n\n{body}" if body else ""


def findings_sarif(result: CheckResult) -> list[SarifResult]:
    return [
        *(SarifResult(f.id, "error", f.message, f.place) for f in result.findings),
        *(SarifResult(w.id, "note", f"Waived: {w.reason}", w.place) for w in result.waivers),
    ]
