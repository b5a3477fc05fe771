"""Replay one script in a repository, and see which programs it reaches."""

from typing import NamedTuple

from harness.errors import Place
from harness.tools.base import Reaction
from harness.trace.context import Context
from harness.trace.dispatch import dispatch
from harness.trace.replay import Fault, Replay, World

STEP = Place("ci.yml", 1)


class Seen(NamedTuple):
    status: int
    replay: Replay

    def of(self, *kinds):
        return [met for met in self.replay.met.values() if met.kind in kinds and not met.dead]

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
        context = Context(tree, replay, (STEP,), env={"CI": "true", "RUNNER_OS": "Linux", **env})
        status = script(context) if callable(script) else dispatch(context, ["bash", "-ec", script])
        return Seen(status, replay)

    clean = once(None)
    if failing is None:
        return clean
    assert clean.status == 0
    met = next(met for met in clean.of("tool") if failing in " ".join(met.argv))
    return once(Fault(met, reaction, frozenset(clean.replay.met)))


def assert_route(repo, script, calls, blame=None, **env):
    """The script makes these calls, and the last one's failure is dropped only at `blame`."""
    assert act(repo, script, **env).calls == calls
    if calls:
        failed = act(repo, script, failing=calls[-1].rpartition(": ")[2], **env)
        assert (failed.blame if failed.status == 0 else None) == blame
        assert (failed.status == 0) == (blame is not None)


def assert_refused(repo, script, cause):
    assert [met.why for met in act(repo, script).of("opaque") if cause in met.why]


def assert_broken(repo, script, cause):
    seen = act(repo, script)
    assert seen.status and cause in seen.replay.broken[0].why
