"""Mocha."""

import re

from harness.repo.tree import Tree, inside, join
from harness.tools.base import Answer, Call, Check
from harness.tools.models.javascript.values import flatten, member
from harness.tools.models.node import covers, minimatch
from harness.tools.models.script_suite import ScriptSuite
from harness.tools.paths import folder_of


def recognise(call: Call, tree: Tree) -> list[Check]:
    # Mocha's -c asks for colour, and names no config.
    words = tuple(word for word in call.args if word != "-c")
    return Mocha("mocha", call._replace(args=words), tree).made()


class Mocha(ScriptSuite):
    looks_like_test = re.compile(r"[./](test|spec)\.[cm]?[jt]sx?$|(^|/)test/[^/]*$")

    def _list(self, *names: str) -> list[str] | None:
        values = [member(self.config, name) for name in names]
        return self.strings([*flatten(values), *self.args.values(*(f"--{n}" for n in names))])

    def uncollected(self, path: str) -> Answer | None:
        specs, ignored = self._list("spec", "file"), self._list("ignore", "exclude")
        endings = self._list("extension")
        if specs is None or ignored is None or endings is None:
            return self.unreadable("choice of test files")
        if any(covers(join(self.call.cwd, pattern) or "", path) for pattern in ignored):
            return self.not_collected("ignore")
        endings = ",".join(endings or ["js,cjs,mjs"]).split(",")
        deep = self.args.has("--recursive") or member(self.config, "recursive")
        for spec in [*specs, *self.operands] or ["test"]:
            target = join(self.call.cwd, spec) or ""
            below = inside(path, target) if deep else folder_of(path) == target
            fits = path.endswith(tuple("." + ending.lstrip(".") for ending in endings))
            if (below and fits) or minimatch(target).fullmatch(path):
                return None
        return self.filtered() if self.operands else self.not_collected("spec")
