import pytest

from harness.agent.budget import Budget
from harness.agent.definition import ALL_TOOLS, READ_ANYTHING, Agent
from harness.agent.permissions import Rule
from harness.agent.session import Session
from harness.records.settings import Settings
from tests.rigs.model_server import model  # noqa: F401

ANYTHING = (READ_ANYTHING, Rule("allow", "write", ("**",)), Rule("allow", "run", ("*",)))


@pytest.fixture
def run(repo):
    """Run an agent with every tool on `repo`. Other keywords are settings."""

    def run(answer=str, *, rules=ANYTHING, steps=20, approve=None, accept=None, **settings):
        agent = Agent("fixer", answer, ALL_TOOLS, rules, Budget(steps=steps))
        with Session(repo.tree(), Settings(**settings), approve) as session:
            return session.run(agent, "Do the task.", accept=accept)

    return run


@pytest.fixture
def use(run, model):  # noqa: F811
    """Make these calls in one turn, and give back each result's text and whether it failed."""

    def use(*calls, **options):
        model.script(list(calls), "Done.")
        assert run(**options).record.status == "done"
        return [(r["content"], r["is_error"]) for r in model.requests[-1].results]

    return use
