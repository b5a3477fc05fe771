from tests.rigs.model_server import model  # noqa: F401
