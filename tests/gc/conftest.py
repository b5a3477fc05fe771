from tests.rigs.fixtures import hub, shop, team  # noqa: F401
from tests.rigs.model_server import model  # noqa: F401
