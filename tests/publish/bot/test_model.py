import pytest

from harness.publish.bot.model import Marker, compose
from tests.check.test_secrets import SECRETS


@pytest.mark.parametrize("name", SECRETS)
def test_the_bot_sends_no_secret_that_the_check_can_find(name):
    template, value = SECRETS[name]
    text = compose(Marker("gc", {}), "A title", f"It printed:\n{template.format(value)}\nThe end.")
    assert value[-12:] not in text.body
    assert text.body.endswith("The end.")
