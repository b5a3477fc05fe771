"""The setting `guard`."""

from collections.abc import Iterator

from harness.formats.documents import as_dict, read_yaml
from harness.formats.edit.values import set_key
from harness.records.settings import load_settings, settings_file
from harness.setup.offers.base import Offer, Setup

_ABOUT = (
    "A pull request then fails if it skips a test, loosens a threshold, or turns a rule or a step "
    "off. Without the setting, that is only shown."
)


def strict(setup: Setup) -> Iterator[Offer]:
    load_settings(setup.tree)  # a file with faults is not edited
    path = settings_file(setup.tree)
    document = read_yaml(setup.tree, path)
    settings = as_dict(document.data if document else None)
    if "guard" in settings:
        return

    def with_guard(text: str) -> str:
        if settings:
            return set_key(path, text, ("guard",), "strict")
        return f"{text.rstrip()}\nguard: strict\n".lstrip("\n")

    yield Offer(f"Set `guard: strict` in {path}", setup.edited(path, with_guard), (_ABOUT,))
