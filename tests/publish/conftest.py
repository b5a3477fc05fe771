from tests.rigs.fixtures import hub, shop, signed_in  # noqa: F401
