"""What can be told of an ESLint call without reading its config."""

from harness.errors import Place
from harness.formats.remedy import AddFlag, RemoveFlag, ReplaceText
from harness.tools.arguments import Arguments
from harness.tools.base import FAILS, Answer, prints
from harness.tools.settings import computed

FLAT_NAMES = tuple(f"eslint.config.{end}" for end in ("js", "mjs", "cjs", "ts", "mts", "cts"))
LEGACY_NAMES = tuple(f".eslintrc{end}" for end in (".js", ".cjs", ".yaml", ".yml", ".json", ""))


def warning(
    args: Arguments, subject: str, place: Place | None, edit: ReplaceText | AddFlag | None = None
) -> Answer:
    """What a finding does when it is only a warning. `edit` would make it an error."""
    limit = args.value("--max-warnings")
    if limit == "0":
        return FAILS
    allowed = f"allows {limit} warnings" if limit and limit != "-1" else "sets no warning limit"
    why = f"{subject} is only a warning, and the call {allowed}."
    strict = "--max-warnings 0"
    fix = edit or (
        RemoveFlag(f"--max-warnings {limit}", instead=strict) if limit else AddFlag(strict)
    )
    say = f'Set the level to "error", or pass {strict}.'
    return computed(args, "--max-warnings") or prints(why, fix._replace(say=say), place)
