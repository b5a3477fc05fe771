from tests.rigs.fixtures import elsewhere, hub, signed_in  # noqa: F401
