"""What every program that measures coverage has: thresholds, and files that it leaves out."""

import re
from collections.abc import Iterator
from functools import cached_property

from harness.errors import Place, Unreadable
from harness.repo.tree import inside
from harness.tools.base import COMPUTED, FAILS, Answer, Check, prints, skips, unknown
from harness.tools.comments import source
from harness.tools.limits import Limit, Limiter, number
from harness.tools.paths import line_at
from harness.tools.settings import Setting

_THRESHOLD = r"(?mi)^[^#/;\n]*?(fail.?under|coverage.?threshold|\bthresholds?\b|\blines\W*: *\d)"


class Coverage(Limiter):
    endings: tuple[str, ...] = ()
    # The setting that would give this program a threshold.
    threshold_setting = ""

    def thresholds(self) -> Iterator[tuple[str, Setting]]:
        """What each setting that applies measures, such as `lines`, and that setting."""
        raise NotImplementedError

    def config_files(self) -> list[str]:
        """Where someone may have meant to write a threshold."""
        raise NotImplementedError

    def unmeasured(self, path: str) -> Answer | None:
        """The setting that leaves a source file out."""
        raise NotImplementedError

    def choice_of_files(self) -> list[Setting]:
        """The settings that `unmeasured` reads."""
        raise NotImplementedError

    def unmeasured_lines(self) -> list[tuple[str, Place | None]]:
        """Each pattern for lines that do not count, and where it stands."""
        return []

    @property
    def folder(self) -> str:
        return self.call.cwd

    def limits(self) -> list[Limit]:
        found = (
            Limit(name, number(setting.raw), setting.place(), folder=setting.folder or self.folder)
            for name, setting in self.thresholds()
        )
        return [limit for limit in found if limit.value != 0]

    @cached_property
    def _ignored(self) -> Place | None:
        """A line that looks like a threshold, for a call that applies none."""
        for path in self.config_files():
            if match := re.search(_THRESHOLD, text := source(self.tree, path)):
                return line_at(path, text, match.start(1))
        return None

    @property
    def incidental(self) -> bool:
        try:
            known = any(limit.value is not None or not limit.place for limit in self.limits())
            return not known and not self._ignored
        except Unreadable:
            return True

    def outcome(self) -> Answer:
        found = self.limits()
        if any(limit.value for limit in found):
            return FAILS
        if found:
            why = "The coverage threshold is known only at run time."
            return unknown(why, "Write the number out.", found[0].place)
        fix = f"Set {self.threshold_setting} to a number above 0."
        if self._ignored and not any(self.thresholds()):
            why = f"{self.call.program} does not apply the threshold at {self._ignored}."
            return prints(why, fix, self._ignored)
        return prints("Coverage is measured, but no threshold applies to it.", fix)

    def miss(self, path: str) -> Answer | None:
        if COMPUTED in self.folder or (path.endswith(self.endings) and inside(path, self.folder)):
            return None
        why = f"{self.call.program} does not measure the coverage of these files."
        return skips(why, "Narrow the constraint's `paths`.")

    reads = Check.reads

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        names = dict.fromkeys(setting.name for setting in self.choice_of_files())
        listed = " and ".join(f"`{name}`" for name in names)
        return [f"The code that matters is measured, given {listed}."] if names else []
