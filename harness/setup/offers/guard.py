"""The setting `guard`."""

from collections.abc import Iterator

from harness.setup.offers.base import Offer, Setup
from harness.setup.settings import with_setting

_ABOUT = (
    "A pull request then fails if it skips a test, loosens a threshold, or turns a rule or a step "
    "off. Without the setting, that is only shown."
)


def strict(setup: Setup) -> Iterator[Offer]:
    if files := with_setting(setup.tree, "guard", "strict"):
        [path] = files
        yield Offer(f"Set `guard: strict` in {path}", files, (_ABOUT,), sign="guard:")
