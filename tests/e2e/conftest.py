from tests.rigs.fixtures import act, hub, product, shop  # noqa: F401
