"""Where `sh` is dash, and what dash lacks that bash has."""

from harness.errors import Place
from harness.text.regex import lazy
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.shell.syntax import Part

MISSING_COMMANDS = {
    *("source", "pushd", "popd", "shopt", "let", "declare", "typeset"),
    *("mapfile", "readarray", "builtin"),
}
_OPERATORS = {"", "length", "#", "##", "%", "%%", "-", "=", "+", "?", ":-", ":=", ":+", ":?"}
# Official images that are built on Debian or Ubuntu unless the tag names another system.
_DEBIAN_IMAGE = lazy(
    r"(docker\.io/)?(library/)?(debian|ubuntu|buildpack-deps|python|node|golang|ruby|rust|php|gcc)"
    r"(:([\d.]+|latest|lts)?(-?(slim|cli))?)?(@.*)?|"
    r".*[:-](buster|bullseye|bookworm|trixie|focal|jammy|noble)\b.*"
)


def is_dash(context: Context, name: str) -> bool | None:
    """Whether the shell of this name is dash. None when it may be, or is something between."""
    if name in ("bash", "zsh", "ksh", "dash"):
        return name == "dash"
    if name != "sh":
        return None
    if context.image:
        return True if _DEBIAN_IMAGE.fullmatch(context.image) else None
    return {"Linux": True, "macOS": False, "Windows": False}.get(context.env.get("RUNNER_OS", ""))


def lacks_expansion(part: Part) -> bool:
    return bool(part.subscript) or part.operator not in _OPERATORS


def lacks(place: Place, what: str) -> Note:
    why = f"`sh` is dash here, which does not have `{what}`."
    return Note(place, why, f"Run {place} with bash.", "never-runs")


def background(place: Place) -> Note:
    why = "`sh` is dash here, where `&>` starts the command in the background and drops its status."
    return Note(place, why, f"Write `> FILE 2>&1` in place of `&> FILE` at {place}.")
