"""The TypeScript compiler. A rule is the name of a compiler option."""

from functools import cached_property

from harness.repo.tree import Tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, FAILS, Answer, Call, Check, Reaction, unknown
from harness.tools.linter import Linter, unless
from harness.tools.models.tsc.compilation import Compilation
from harness.tools.models.tsc.project import config_path, read_project
from harness.tools.paths import find_up
from harness.tools.spec_registry import built_in

_NO_CHECK = "-v --init --showconfig --listfilesonly --clean --dry --all"


def recognise(call: Call, tree: Tree) -> list[Check]:
    words: list[str] = []
    for word in call.args:
        if word in ("true", "false") and words and words[-1].startswith("-"):
            words[-1] += f"={word}"
        else:
            words.append(word.lower() if word.startswith("-") and "=" not in word else word)
    args = Arguments(words, built_in("tsc").takes_value)
    return unless(Tsc("tsc", call, tree, args), *_NO_CHECK.split())


class Tsc(Linter):
    @cached_property
    def _compilations(self) -> list[Compilation] | Answer:
        builds = self.args.has("-b", "--build")
        names = self.operands if builds else self.args.values("-p", "--project")[-1:]
        if COMPUTED in self.call.cwd + "".join([*names, *self.operands]):
            why = f"The project that {self.call.program} checks is computed at run time."
            return unknown(why, "Name the tsconfig.json in the command.")
        if not builds and not names and (self.operands or self.call.handed):
            return [Compilation(self, None)]
        paths = [config_path(self.tree, self.call.cwd, name) for name in names]
        paths = paths or [find_up(self.tree, self.call.cwd, self.config_names)]
        if None in paths:
            return unknown("The tsconfig.json is not in the repository.", "Commit it.")
        for path in paths if builds else ():
            paths += [p for p in read_project(self.tree, path or "").references if p not in paths]
        return [Compilation(self, read_project(self.tree, path)) for path in paths if path]

    def outcome(self) -> Answer:
        if isinstance(self._compilations, Answer):
            return Compilation(self, None).unchecked() or FAILS
        reasons = [each.unchecked() for each in self._compilations]
        return FAILS if None in reasons else reasons[-1] or FAILS

    def on(self, path: str, rule: str | None) -> Answer:
        if isinstance(self._compilations, Answer):
            return self._compilations
        answers = [each.on(path, rule) for each in reversed(self._compilations)]
        order = [Reaction.FAILS, Reaction.UNKNOWN, Reaction.RULE_OFF, Reaction.SKIPS]
        return min(answers, key=lambda answer: order.index(answer.reaction))

    def rules(self, path: str) -> dict[str, bool]:
        projects = [] if isinstance(self._compilations, Answer) else self._compilations
        checking = (each for each in projects if each.on(path, None) == FAILS)
        return {name: True for each in checking for name in each.options_on}

    reads = Check.reads  # `on` decides that too
