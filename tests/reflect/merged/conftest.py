from tests.rigs.fixtures import hub, team  # noqa: F401
