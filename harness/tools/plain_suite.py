"""A test runner with no model. A run covers the source in its folder, and the tests it collects."""

import re
from functools import cached_property

from harness.formats.globs import IgnoreRules, path_selector
from harness.repo.scans import has_match, mentions
from harness.repo.tree import inside
from harness.tools.base import Answer, first, skips, unknown
from harness.tools.comments import source
from harness.tools.paths import line_at
from harness.tools.plain_check import PlainCheck
from harness.tools.spec_settings import holding, named


class PlainSuite(PlainCheck):
    @cached_property
    def _is_test(self) -> IgnoreRules:
        return path_selector(self.spec.test_files)

    def miss(self, path: str) -> Answer | None:
        if self._is_test(path) or not self.spec.handles(path):
            return super().miss(path) or self._doubted(path)
        if self.unlisted or inside(path, self.call.cwd):
            return self.unlisted
        why = f"{self.spec.name} runs only in {self.call.cwd}/."
        return skips(why, "Run the tests of the other folders too.")

    def reads(self, path: str) -> bool:
        return self._is_test(path) and super().reads(path)

    @property
    def lists_files(self) -> bool:
        """Under a filter, even a constraint without `paths` must not pass unasked."""
        filters = (*self.spec.filters, *self.spec.tag_filters)
        return not self.unlisted or any(self.args.has(name.partition("=")[0]) for name in filters)

    def _doubted(self, path: str) -> Answer | None:
        """Why a file that the call reaches may still not be run."""
        name = self.spec.name
        if omitted := self.omitted(path):
            why = f"The call of {name} names these tests, but its config leaves them out."
            return unknown(why, omitted.fix, omitted.place)
        for _, setting, _ in holding(self, self.spec.filters):
            why = f"With {setting.name}, {name} runs only some tests."
            return unknown(why, setting.removal(), setting.place())
        for setting in (s for each in self.spec.tag_filters for s in named(self, each, every=True)):
            for tag in setting.items():
                if mentions(self.tree, path, tag.partition(":")[0].lower()):
                    why = (
                        f"{setting.name} leaves out the tests marked '{tag}', as some here may be."
                    )
                    return unknown(why, setting.removal(tag), setting.place())
        return self._focus

    @cached_property
    def _focus(self) -> Answer | None:
        if not self.spec.focus_marks:
            return None
        tests = filter(self._is_test, self.tree.under(self.call.cwd))
        return first(self._focus_in(path) for path in tests if not self.unreached(path))

    def _focus_in(self, path: str) -> Answer | None:
        marked = any(has_match(self.tree, path, mark) for mark in self.spec.focus_marks)
        text = source(self.tree, path) if marked else ""
        if not (found := first(re.search(mark, text) for mark in self.spec.focus_marks)):
            return None
        place = line_at(path, text, found.end())
        why = f"With the mark at {place}, {self.spec.name} may run no other test."
        return unknown(why, f"Remove the mark at {place}.", place)
