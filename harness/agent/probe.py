"""Whether the model answers now. A key that is set may still be refused, or have no credit."""

from contextlib import closing

from harness.agent.access import model_name
from harness.agent.budget import Budget, Meter
from harness.agent.client import Client
from harness.agent.outcome import Stop
from harness.records.settings import Settings

SECONDS = 60


def model_fault(settings: Settings) -> Stop | None:
    """One call of a few dozen tokens. Ask `access.no_key` first."""
    request = {
        "model": model_name(settings),
        "max_tokens": 16,
        "system": "This is a test of the connection.",
        "messages": [{"role": "user", "content": "Reply with one word."}],
    }
    with closing(Client()) as client:
        client.load()
        try:
            client.send(request, Meter(Budget(seconds=SECONDS)))
        except Stop as fault:
            return fault
    return None
