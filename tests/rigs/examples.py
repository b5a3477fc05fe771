"""What the manual's examples start from, and what happens between their commands.

A page names these functions in its comments: see `manual.py`.
"""

from tests.rigs import story
from tests.rigs.shop import Shop
from tests.rigs.team import MAIN, WEEKLY, Team
from tests.support import Repo

CI = ".github/workflows/ci.yml"
SHOP = {
    CI: """
        on: pull_request
        jobs:
          checks:
            runs-on: ubuntu-latest
            steps:
              - uses: actions/checkout@v7
              - run: ruff check .
              - run: mypy src
              - run: pytest
    """,
    "README.md": "# Shop\n",
    "ruff.toml": '[lint]\nselect = ["F", "T201"]\n',
    "src/shop/__init__.py": "",
    "src/shop/cart.py": "def total(prices: list[int]) -> int:\n    return sum(prices)\n",
    **story.CLOCK,
    "tests/test_cart.py": """
        import pytest

        from shop.cart import total


        def test_total():
            assert total([1, 2]) == 3


        def test_no_list():
            with pytest.raises(TypeError):
                total(None)
    """,
}
DECLARED = {
    f"constraints/{name}.yaml": f"rule: {rule}\nenforcement: deterministic\ntool: {tool}\n"
    for name, rule, tool in [
        ("lint", "The code passes ruff.", "ruff-check"),
        ("types", "The source type-checks.", "mypy"),
        ("pytest", "The tests pass.", "pytest"),
    ]
}
GUARD = {
    ".harness/config.yaml": "guard: strict\n",
    ".github/workflows/harness.yml": """
        on: pull_request
        jobs:
          harness:
            runs-on: ubuntu-latest
            steps:
              - uses: actions/checkout@v7
                with: {fetch-depth: 0}
              - run: harness pr --publish
    """,
}


class World:
    """The reader's clone. `fixture` gives the rigs that only some examples need."""

    def __init__(self, repo, fixture):
        self.repo, self.fixture = repo, fixture
        self.team = None  # the colleagues on the fake GitHub, once harness is set up there


def _edit(repo, path, old, new):
    repo.write({path: (repo.root / path).read_text().replace(old, new)})


def _reflect(world, *entries, first=1):
    """Each entry is one pull request's reflection, as its fields."""
    files = {}
    for number, entry in enumerate(entries, first):
        fields = {"date": f"2026-03-0{number}", "task": f"Change {number}", "source": f"#{number}"}
        fields |= entry
        lines = (f"- **{key.title()}**: {value}\n" for key, value in fields.items())
        files[f"reflections/2026-03-0{number}-pr-{number}.md"] = "".join(lines)
    world.repo.commit(files)


def _correction(path, comment, bad="time.time()", good="clock.now()"):
    code = {"bad": f'`row["at"] = {bad}`', "good": f'`row["at"] = {good}`'}
    return {"proposal": comment, "signal": "failure", "paths": f"`{path}`", **code}


def guarded(world):
    world.repo.commit(SHOP | DECLARED | GUARD)


def piped(world):
    guarded(world)
    _edit(world.repo, CI, "mypy src", "mypy src | tee mypy.log")
    world.repo.commit()


def muted(world):
    guarded(world)
    world.repo.git("switch", "-qc", "topic")
    _edit(world.repo, CI, "mypy src", "mypy src || true")


def skipped_test(world):
    guarded(world)
    world.repo.git("switch", "-qc", "topic")
    _edit(world.repo, "tests/test_cart.py", "def test_total", "@pytest.mark.skip\ndef test_total")


def three_reviews(world):
    guarded(world)
    corrected = ("from shop import clock", "clock.now()")
    world.repo.write({f"src/shop/{a}.py": story.module(a, *corrected) for a in story.AREAS})
    _reflect(world, *(_correction(f"src/shop/{a}.py", s) for a, s in story.COMMENTS.items()))


def fourth_review(world):
    three_reviews(world)
    [proposal] = world.repo.harness("propose", "--format", "json").json["proposals"]
    world.repo.commit({change["file"]: change["text"] for change in proposal["changes"]})
    world.repo.write(
        {"jobs/sync.py": story.module("sync", "from shop import clock", "clock.now()")}
    )
    _reflect(world, _correction("jobs/sync.py", "Use `shop.clock` here too."), first=4)


def same_advice(world):
    guarded(world)
    world.repo.write({"AGENTS.md": "# Notes\n\n## TEST_STRATEGY\n\n- Use a real database.\n"})
    said = [
        "Run the migrations before the tests.",
        "Always run the migrations before the tests.",
        "Run the database migrations before you run the tests.",
    ]
    _reflect(world, *({"proposal": text, "signal": "workflow"} for text in said))


def swept_out(world):
    def modules(imported, call):
        return {f"src/shop/{a}.py": story.module(a, imported, call) for a in story.AREAS}

    guarded(world)
    world.repo.commit(modules("import uuid", "uuid.uuid1()"))
    title = "Use uuid.uuid4 instead of uuid.uuid1"
    world.repo.commit(modules("import uuid", "uuid.uuid4()"), title)
    world.repo.commit(
        {"src/shop/refunds.py": story.module("refunds", "import uuid", "uuid.uuid1()")}
    )


def broken_thrice(world):
    guarded(world)
    rule = "rule: Never call `eval()`.\nenforcement: unverified\npaths: [src/**]\n"
    world.repo.write({"constraints/no-eval.yaml": rule})
    entries = [
        _correction(f"src/shop/{area}.py", "No eval, please.", "eval(text)", "json.loads(text)")
        for area in story.AREAS
    ]
    _reflect(world, *(entry | {"constraint": "no-eval"} for entry in entries))


NO_SLEEP = """
    rule: Do not sleep in a request.
    why: It blocks the worker.
    enforcement: deterministic
    paths: [src/**]
    check: {regex: 'time\\.sleep\\('}
"""


def broken_in_one_folder(world):
    guarded(world)
    paths = [f"src/billing/{name}.py" for name in ("charge", "refund", "retry")]
    world.repo.write({"constraints/no-sleep.yaml": NO_SLEEP, **dict.fromkeys(paths, "")})
    entry = {"signal": "failure", "constraint": "no-sleep"}
    _reflect(world, *(entry | {"surprise": "It slept.", "paths": f"`{path}`"} for path in paths))


def often_waived(world):
    guarded(world)
    world.repo.commit({"constraints/no-sleep.yaml": NO_SLEEP})
    waived = "import time\n\ntime.sleep(1)  # harness: allow no-sleep -- the bank is slow\n"
    for name in ("charge", "refund", "retry"):
        world.repo.commit({f"src/billing/{name}.py": waived})


def undeclared(world):
    guarded(world)
    world.repo.commit({"constraints/types.yaml": None})


def dead_code_thrice(world):
    guarded(world)
    said = ["The cart had dead code.", "Nothing calls the old exporter.", "I met an unused helper."]
    _reflect(world, *({"surprise": text, "signal": "none"} for text in said))


def written_rule(world):
    guarded(world)
    world.repo.commit({"AGENTS.md": "- Never call `datetime.now()`; use `shop.clock.now()`.\n"})


def same_fact(world):
    guarded(world)
    _reflect(world, *[{"proposal": "All prices are stored in cents.", "signal": "context"}] * 3)


def same_instruction(world):
    guarded(world)
    world.repo.write({".claude/skills/release/SKILL.md": "# Release\n\nTag the commit.\n"})
    entry = {"task": "Use the release skill", "signal": "instruction"}
    _reflect(world, *[entry | {"proposal": "Update the changelog before you tag a release."}] * 3)


# The walk-through, on the fake GitHub.


class _SetUpAlready(Shop):
    def __init__(self, hub, repo):
        self.hub, self.repo = hub, repo
        repo.git("pull", "-q", hub.remote.path, "main")


class _Colleagues(Team, _SetUpAlready):
    """They work with the files that the reader's `init` wrote."""


def new_shop(world):
    hub, repo = world.fixture("hub"), world.fixture("signed_in")
    repo.commit(SHOP | {CI: SHOP[CI].replace("mypy src", "mypy src | tee mypy.log")})
    hub.push(repo)
    repo.git("config", f"url.{hub.remote.path}.insteadOf", hub.clone_url)
    repo.git("fetch", "-q", "origin")
    repo.git("branch", "-q", "--set-upstream-to", "origin/main")


def merge_the_set_up(world):
    hub = world.fixture("hub")
    hub.pulls.merge(1)
    world.team = _Colleagues(hub, Repo(world.repo.root.with_name("colleague")))


def _stopped(team, event):
    assert team.run(event).code == 1
    [comment] = team.comments(event.payload["number"])
    return comment


def skip_a_test(world):
    team, path = world.team, "tests/test_cart.py"
    team.hub.repository.require("harness")  # as doctor has just asked
    tests = (world.repo.root / path).read_text()
    event = team.start({path: tests.replace("def test_total", "@pytest.mark.skip\ndef test_total")})
    comment, number = _stopped(team, event), event.payload["number"]
    assert team.run(team.push({path: f"{tests}# Fixed.\n"}, number)).code == 0
    assert "Resolved" in team.comments(number)[0]
    team.hub.pulls.merge(number)
    return comment


def review_three_pulls(world):
    for area in story.AREAS:
        story.reviewed_pull(world.team, area)
    assert world.team.job(MAIN, "bot", "merged").code == 0
    return "".join(world.team.reflections("harness-data").values())


def run_the_week(world):
    assert world.team.job(WEEKLY, "bot", "weekly").code == 0
    [pull] = world.team.jobs.open().values()
    return f"{pull['title']}\n{pull['body']}"


def merge_and_forget(world):
    [number] = world.team.jobs.open()
    world.team.hub.pulls.merge(number)
    return _stopped(world.team, story.fourth_pull(world.team))
