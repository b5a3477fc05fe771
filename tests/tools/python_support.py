"""Ask a Python tool's model, and the real tool, about the same call."""

import os
import random
import shlex

from harness.tools import recognise
from harness.tools.base import Call


def check(repo, command, **call):
    program, *args = shlex.split(command)
    (found,) = recognise(Call(program, tuple(args), **call), repo.tree())
    return found


def reaction(repo, command, path="src/a.py", rule=None, **call):
    return check(repo, command, **call).on(path, rule).reaction.value


def seeds(count):
    """DIFFERENTIAL_SEEDS=500 runs a longer comparison."""
    return range(int(os.environ.get("DIFFERENTIAL_SEEDS", count)))


def first_of_each_seed(wrong):
    return "\n".join(map(str, {case[0]: case for case in reversed(wrong)}.values()))


class Dice(random.Random):
    def chance(self, probability):
        return self.random() < probability

    def some(self, choices, most=3, least=1):
        return self.sample(list(choices), self.randint(least, most))
