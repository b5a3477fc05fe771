"""Three review comments become a tested rule, on the tests' fake GitHub. It needs no account."""

import json
import os
import sys
import sysconfig
import tempfile
import textwrap
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.rigs import story
from tests.rigs.github.fake import FakeGitHub
from tests.rigs.team import MAIN, Team
from tests.support import Repo, own_environment


def tell(heading: str, shown: str = "") -> None:
    sys.stdout.write(f"\n== {heading}\n{textwrap.indent(shown.strip(), '   ')}\n")
    sys.stdout.flush()


def badge(team: Team) -> str:
    team.job(MAIN, "badges", "--publish")
    text = team.hub.remote.read("harness-data", "badges/constraints.json")
    return f"constraints enforced: {json.loads(text)['message']}"


def play(team: Team) -> int:
    hub = team.hub
    tell("A guarded repository", badge(team))
    for area in story.AREAS:
        story.reviewed_pull(team, area)
    said = "\n".join(story.COMMENTS.values())
    tell("Three pull requests get a review comment each, are corrected, and are merged", said)
    team.reflect()
    first, *others = team.reflections().values()
    tell(f"Each merge commits a reflection. The first of {1 + len(others)}:", first)
    team.propose()
    [(number, pull)] = team.jobs.open().items()
    change = hub.remote.git("diff", f"main...{hub.pulls.get(number).branch}")
    tell(f"The weekly run opens #{number}: {pull['title']}", f"{pull['body']}\n\n{change}")
    hub.pulls.merge(number)
    tell("A person merges it", badge(team))
    fourth = story.fourth_pull(team)
    done = team.run(fourth)
    comment = team.comments(fourth.payload["number"])[0].partition("\n")[2]
    tell("A fourth pull request makes the same mistake in another way, and is stopped", comment)
    return int(done.code != 1)


def main() -> int:
    clean = own_environment(os.environ, sysconfig.get_path("scripts"))
    os.environ.clear()
    os.environ.update(clean)
    with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder, "github")) as hub:
        return play(Team(hub, Repo(Path(folder, "repo"))))


if __name__ == "__main__":
    sys.exit(main())
