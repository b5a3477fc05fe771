from tests.rigs.fixtures import elsewhere  # noqa: F401
