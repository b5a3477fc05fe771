"""An agent's versions: the next one, a way back, and how each did."""

import datetime
from typing import Any

from harness.errors import HarnessError
from harness.improve.selfmodel.outcomes import Record
from harness.improve.tuning.scoring import score_record
from harness.improve.workspace import LearningWorkspace
from harness.records.adaptations import Adaptation, Past, read_adaptation, versions


class History:
    def __init__(self, workspace: LearningWorkspace, agent: str) -> None:
        self.workspace, self.agent = workspace, agent
        self.all = [Adaptation(agent, 0, "", reason="The prompt with no adaptation.")]
        for number in versions(workspace.tree).get(agent, ()):
            workspace.require("read", Adaptation(agent, number, "").path)
            self.all.append(read_adaptation(workspace.tree, agent, number))
        self.current = self.all[-1]

    @property
    def undone(self) -> list[str]:
        """The changes that were rolled back."""
        return [each.change for each in self.all if each.change not in self.current.text]

    def adding(self, change: str, **about: Any) -> Adaptation:
        return self._next(f"{self.current.text}\n- {change}".strip(), change=change, **about)

    def restoring(self, number: int, **about: Any) -> Adaptation:
        old = next((each for each in self.all if each.version == number), None)
        if not old:
            known = ", ".join(str(each.version) for each in self.all)
            raise HarnessError(f"{self.agent} has no version {number}. It has: {known}.")
        return self._next(old.text, restores=number, **about)

    def _next(self, text: str, **about: Any) -> Adaptation:
        today = self.workspace.today.isoformat()
        return Adaptation(self.agent, self.current.version + 1, text, today, **about)

    def past(self, record: Record) -> list[Past]:
        """Figures come from the ledger, or else from the note that the next version took."""
        found, thresholds = [], self.workspace.settings.thresholds
        for each, following in zip(self.all, [*self.all[1:], None], strict=True):
            scores = score_record(record, self.agent, each.version, thresholds, datetime.date.min)
            figures = scores.figures or (following.figures if following else {})
            found.append(Past(each, figures, not following))
        return found
