from tests.rigs.fixtures import hub, jobs  # noqa: F401
from tests.rigs.model_server import model  # noqa: F401
