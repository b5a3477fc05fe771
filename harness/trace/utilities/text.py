"""Programs that print, count and filter text."""

import re

from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.recording import flipped
from harness.trace.replay import BUNDLE, FINDINGS, MATCHES, blur, known, sure_marks, tainted
from harness.trace.shell.conditions import decide, empty
from harness.trace.shell.words import unescape
from harness.trace.utilities.files import operands
from harness.trace.workspace import contents, given, write_file

_GREP_VALUED = {"-e", "-f", "-A", "-B", "-C", "-m", "--include", "--exclude", "--exclude-dir"}
_GREP_VALUED |= {"--regexp", "--file"}
_GREP_LONG = {
    "--count": "-c",
    "--extended-regexp": "-E",
    "--file": "-f",
    "--fixed-strings": "-F",
    "--ignore-case": "-i",
    "--invert-match": "-v",
    "--line-regexp": "-x",
    "--only-matching": "-o",
    "--perl-regexp": "-P",
    "--quiet": "-q",
    "--word-regexp": "-w",
}
# A repeated group, or many repeats, could make Python's matcher take for ever.
_RISKY = lazy(r"\)[*+{]|([*+].*){4}|\[\[:")
_EXIT_STATUS = lazy(r"-[a-z]*e[a-z]*|--exit-status")
# What a tool prints with any failure, so that a script which greps for it is sure to find it.
_FAILURE_LINES = {
    "go-test": "--- FAIL: \nFAIL\n",
    "cargo-test": "test result: FAILED\n",
    "pytest": "FAILED \n failed\n",
    "mypy": ": error: \nFound \n",
    "tsc": "error TS\n",
}


def echo(context: Context, argv: list[str]) -> int:
    words, flags = argv[1:], ""
    while words and re.fullmatch(r"-[neE]+", words[0]):
        flags += words.pop(0)
    text = " ".join(words)
    return context.emit((unescape(text) if "e" in flags else text) + "\n" * ("n" not in flags))


def printf(context: Context, argv: list[str]) -> int:
    form, *values = [word for word in argv[1:] if word != "--"] or [""]
    pieces = re.split(r"%[-+ #\d.]*[a-zA-Z]", unescape(form))
    slots = len(pieces) - 1
    for start in range(0, max(len(values), 1) if slots else 1, slots or 1):
        filled = values[start : start + slots] + [""] * len(pieces)
        context.emit("".join(piece + filled[i] * (i < slots) for i, piece in enumerate(pieces)))
    return 0


def grep(context: Context, argv: list[str]) -> int:
    parsed = Arguments(argv[1:], _GREP_VALUED)
    options = (_GREP_LONG.get(name, name) for name, _ in parsed.options)
    flags = "".join(name[1:] for name in options if not name.startswith("--"))
    flags += "E" * (argv[0] != "grep")
    names = parsed.operands + parsed.rest
    patterns = parsed.values("-e", "--regexp") or [names.pop(0) if names else ""]
    # A search of the repository is a check in its own right: a change can turn its result.
    written = given(context.but(stdin=None), names)
    searched = argv[0] == "rg" and not context.stdin
    text = COMPUTED if searched or (names and not written) else contents(context, names)
    fault = context.replay.fault
    if FINDINGS in text and fault and fault.command.checks and "v" not in flags:
        usual = _FAILURE_LINES.get(fault.command.checks[0].tool, "")
        patterns = ["."] if usual and empty(_select(usual, patterns, flags)) is False else patterns
    kept = _select(text, patterns, flags)
    found = None if BUNDLE in kept or empty(kept) is None else bool(kept)
    fired = context.replay.fired
    status = flipped(context, argv, decide(context, found, " ".join(argv), kept))
    if "c" in flags:
        context.emit("0\n" if status else f"{kept.count(chr(10)) if known(kept) else 1}\n")
    elif "q" not in flags and not status:
        of_violation = tainted(text) or context.replay.fired > fired
        mark = FINDINGS if of_violation else MATCHES
        context.emit(kept if BUNDLE in kept or found else mark + "\n")
    return status


def _select(text: str, patterns: list[str], flags: str) -> str:
    """The lines that grep keeps, as far as that can be told."""
    source = "|".join(_regex(pattern, flags) for pattern in patterns)
    if sure_marks(text) and ("v" in flags or source in (".", "^", "", ".*", ".+", r"\S")):
        return sure_marks(text) + "\n"
    if not text:
        return ""
    unsupported = _RISKY.search(source) or set("fo") & set(flags)
    if unsupported or not known(text.replace(BUNDLE, "") + source):
        return blur(text)
    try:
        regex = re.compile(source, re.I * ("i" in flags))
    except re.error:
        return COMPUTED
    test = regex.fullmatch if "x" in flags else regex.search
    names = re.split(f"[\n\0{BUNDLE}]", text.strip(f"\n\0{BUNDLE}"))
    kept = [name for name in names if bool(test(name)) != ("v" in flags)]
    if BUNDLE in text:
        return BUNDLE + BUNDLE.join(kept) + "\n"
    return "".join(f"{line}\n" for line in kept)


def _regex(pattern: str, flags: str) -> str:
    if "F" in flags:
        source = re.escape(pattern)
    elif "E" in flags or "P" in flags:
        source = pattern
    else:
        source = re.sub(r"\\?[(){}|+?]", lambda m: m[0][1:] or "\\" + m[0], pattern)
    return rf"\b{source}\b" if "w" in flags else source


def count(context: Context, argv: list[str]) -> int:
    text = contents(context, operands(argv))
    if not known(text):
        return context.emit(("1" if sure_marks(text) else blur(text)) + "\n")
    number = text.count("\n") if "-l" in argv else len(text.split() if "-w" in argv else text)
    return context.emit(f"{number}\n")


def translate(context: Context, argv: list[str]) -> int:
    text = contents(context, [])
    sets = [unescape(word) for word in operands(argv)]
    if "-d" in argv and sets and not sets[0].strip():
        return context.emit(text.translate(dict.fromkeys(map(ord, sets[0]))))
    if len(sets) == 2 and len(sets[0]) == len(sets[1]) == 1:
        return context.emit(text.replace(sets[0], sets[1]))
    return context.emit(_changed(text))


def _changed(text: str) -> str:
    return text and (sure_marks(text) or blur(text)) + "\n"


def transform(context: Context, argv: list[str]) -> int:
    """Its output is not worked out. Only awk's `exit` and jq's `-e` give a verdict."""
    if argv[0] == "sed" and any(word.startswith(("-i", "--in-place")) for word in argv):
        write_file(context, argv[-1], COMPUTED)
        return 0
    text = given(context, argv[1:]) or ("" if context.stdin else COMPUTED)
    selects = argv[0] in ("awk", "jq", "yq") or ("-n" in argv[1:2] and argv[0] == "sed")
    context.emit(blur(text) + "\n" if selects and text else _changed(text))
    checks = argv[0] in ("jq", "yq") and any(map(_EXIT_STATUS.fullmatch, argv))
    judges = checks or (argv[0] == "awk" and "exit" in "".join(argv))
    open_ended = judges and (context.tested or tainted(text))
    status = decide(context, None, " ".join(argv), text) if open_ended else 0
    return flipped(context, argv, status) if checks else status


def reviewdog(context: Context, argv: list[str]) -> int:
    strict = re.search(r"-fail-on-error(?!=false)|-fail-level[= ](?!none)", " ".join(argv))
    return int(bool(strict) and bool(sure_marks(contents(context, []))))


def lookup(context: Context, argv: list[str]) -> int:
    name = argv[-1]
    status = decide(context, None, f"{name} is installed", "") if context.tested else 0
    return status or context.emit(f"/usr/bin/{name}\n")


def uname(context: Context, argv: list[str]) -> int:
    system = {"Linux": "Linux", "macOS": "Darwin"}.get(context.env.get("RUNNER_OS", ""), COMPUTED)
    return context.emit((system if argv[1:] in ([], ["-s"]) else COMPUTED) + "\n")


def sequence(context: Context, argv: list[str]) -> int:
    if len(argv) not in (2, 3) or not all(re.fullmatch(r"\d{1,3}", word) for word in argv[1:]):
        return context.emit(COMPUTED + "\n")
    first = int(argv[1]) if len(argv) == 3 else 1
    return context.emit("".join(f"{n}\n" for n in range(first, int(argv[-1]) + 1)))
