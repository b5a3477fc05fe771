from tests.rigs.fixtures import hub, jobs, shop, signed_in  # noqa: F401
