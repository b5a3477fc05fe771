"""Limits on steps, tokens and time, shared by agents that run side by side."""

import math
import threading
import time
from typing import NamedTuple

from harness.agent.outcome import Stop


class Budget(NamedTuple):
    steps: float = math.inf  # model calls
    tokens: float = math.inf  # in and out, cached or not
    seconds: float = math.inf


class Meter:
    """What is left of a budget. Spending also counts against the meter that it is `within`."""

    def __init__(self, budget: Budget, within: "Meter | None" = None) -> None:
        self._budget = budget
        self._deadline = time.monotonic() + budget.seconds
        self._steps = 0
        self._tokens = 0
        self._chain: list[Meter] = [self, *(within._chain if within else ())]
        self._lock: threading.Lock = within._lock if within else threading.Lock()

    @property
    def seconds_left(self) -> float:
        return min(meter._deadline for meter in self._chain) - time.monotonic()

    def check_time(self) -> None:
        for meter in self._chain:
            if time.monotonic() >= meter._deadline:
                raise Stop("time-limit", f"the budget of {meter._budget.seconds:g} s ran out")

    def begin_step(self, expected_tokens: int) -> None:
        """Reserve a call, so that calls in flight cannot overspend together. Raises Stop."""
        self.check_time()
        with self._lock:
            for meter in self._chain:
                steps, tokens, _ = meter._budget
                if meter._steps >= steps:
                    raise Stop("step-limit", f"the budget of {steps:,.0f} steps ran out")
                if meter._tokens + expected_tokens > tokens:
                    raise Stop("token-limit", f"the budget of {tokens:,.0f} tokens ran out")
            for meter in self._chain:
                meter._steps += 1
                meter._tokens += expected_tokens

    def end_step(self, expected_tokens: int, used_tokens: int) -> None:
        with self._lock:
            for meter in self._chain:
                meter._tokens += used_tokens - expected_tokens
