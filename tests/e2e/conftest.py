from tests.rigs.fixtures import act, hub, product, shop, team  # noqa: F401
