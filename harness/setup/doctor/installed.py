"""What the repository's workflows do with harness. That decides which settings matter."""

import re
from functools import cached_property

from harness.formats.documents import as_dict, as_list, read_yaml
from harness.github.remote import Remote, parse_remote
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree
from harness.setup.offers.ci import guard_calls, is_guarded, published_commands
from harness.setup.workflows import REQUIRED_CHECK
from harness.trace.ci import WORKFLOWS, is_workflow


class Installed:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.guarded = is_guarded(tree)
        self.commands = published_commands(tree) - {"pr"}  # the bot's
        self.opens_pulls = bool(self.commands - {"badges", "audit"})

    def __bool__(self) -> bool:
        return self.guarded or bool(self.commands)

    @cached_property
    def check(self) -> str:
        """The name of the guard's job, which a team may have changed."""
        return next((route.job for route in guard_calls(self.tree)), REQUIRED_CHECK)

    @cached_property
    def workflows(self) -> list[str]:
        paths = list(filter(is_workflow, self.tree.under(WORKFLOWS)))
        guards = {route.trigger.place.file for route in guard_calls(self.tree) if route.trigger}

        def publishes(path: str) -> bool:
            alone = Overlay(self.tree, {other: None for other in paths if other != path})
            return bool(published_commands(alone))

        return [path for path in paths if path in guards or publishes(path)]

    @cached_property
    def actions(self) -> list[str]:
        """Those of other repositories that these workflows use, as OWNER/NAME@REF."""
        documents = filter(None, (read_yaml(self.tree, path) for path in self.workflows))
        jobs = [as_dict(job) for each in documents for job in as_dict(each.get("jobs")).values()]
        steps = [*jobs, *(as_dict(step) for job in jobs for step in as_list(job.get("steps")))]
        used = {str(step.get("uses", "")) for step in steps}
        return sorted(each for each in used if re.fullmatch(r"\w[\w-]*/[\w./-]+@\S+", each))

    @cached_property
    def sources(self) -> list[Remote]:
        """The repositories from which pip installs harness, with no credentials in the address."""
        text = "\n".join(map(self.tree.text, self.workflows))
        found = re.findall(r"(?m)^\s*SOURCE: .*git\+(https?://[^@/\s]+/[^@\s\"']+)", text)
        return list(dict.fromkeys(filter(None, map(parse_remote, found))))

    def mentions(self, name: str) -> bool:
        return any(name in self.tree.text(path) for path in self.workflows)
