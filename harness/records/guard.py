"""The setting `guard`: which kinds of change fail a pull request, and which are only shown."""

from collections.abc import Mapping

from harness.formats.fields import Fields

Guard = Mapping[str, str]  # a mode for each kind

MODES = ("off", "show", "fail")
STRICT: Guard = {
    "tests": "fail",
    "assertions": "show",
    "thresholds": "fail",
    "rules": "fail",
    "suppressions": "show",
    "steps": "fail",
    "unknown": "fail",
    "harness": "fail",
}
STANDARD: Guard = dict.fromkeys(STRICT, "show")
_PRESETS = {"standard": STANDARD, "strict": STRICT}


def read_guard(settings: Fields, key: str) -> Guard:
    """A preset's name, or a mapping of `preset` and the kinds that differ from it."""
    if not isinstance(settings.raw(key), dict | list):
        return _PRESETS.get(settings.choice(key, _PRESETS), STANDARD)
    fields = settings.mapping(key, ("preset", *STRICT))
    if not fields:
        return STANDARD
    preset = _PRESETS.get(fields.choice("preset", _PRESETS), STANDARD)
    return {kind: fields.choice(kind, MODES) or mode for kind, mode in preset.items()}
