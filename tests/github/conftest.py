from tests.rigs.fixtures import hub, signed_in  # noqa: F401
