"""Replay one script in a repository, and see which programs it reaches."""

from typing import NamedTuple

from harness.errors import Place
from harness.tools.base import Reaction
from harness.trace.dispatch import new_context
from harness.trace.replay import Fault, Replay, World

STEP = Place("ci.yml", 1)


class Seen(NamedTuple):
    status: int
    replay: Replay

    def of(self, *kinds):
        return [c for c in self.replay.commands.values() if c.kind in kinds and not c.dead]

    @property
    def calls(self):
        """Each call of a tool, after its folder if that is not the root."""
        return [(m.cwd and m.cwd + ": ") + " ".join(m.argv) for m in self.of("tool")]

    @property
    def blame(self):
        return self.replay.blame and str(self.replay.blame.place)


def act(repo, script, *, failing=None, reaction=Reaction.FAILS, **env):
    """`script` may be a function of the context. The call that holds `failing` fails."""
    tree = repo.tree()

    def once(fault):
        replay = Replay(World(), {}, fault)
        context = new_context(tree, replay, (STEP,))
        context = context.with_env({"CI": "true", "RUNNER_OS": "Linux", **env})
        status = script(context) if callable(script) else context.run(["bash", "-ec", script])
        return Seen(status, replay)

    clean = once(None)
    if failing is None:
        return clean
    assert clean.status == 0
    command = next(command for command in clean.of("tool") if failing in " ".join(command.argv))
    return once(Fault(command, reaction, frozenset(clean.replay.commands)))


def assert_route(repo, script, calls, blame=None, **env):
    """The script makes these calls, and the last one's failure is dropped only at `blame`."""
    assert act(repo, script, **env).calls == calls
    if calls:
        failed = act(repo, script, failing=calls[-1].rpartition(": ")[2], **env)
        assert (failed.blame if failed.status == 0 else None) == blame
        assert (failed.status == 0) == (blame is not None)


def assert_refused(repo, script, cause):
    assert [command.why for command in act(repo, script).of("opaque") if cause in command.why]


def assert_broken(repo, script, cause):
    seen = act(repo, script)
    assert seen.status and cause in next(iter(seen.replay.broken)).why
