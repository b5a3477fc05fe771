"""The documents are read only for a change that may take away something that they name."""

import pytest

from harness.gc import pulls
from harness.repo.compared import Compared

FILES = {
    "AGENTS.md": "Call `load_cart()` of `shop/cart.py`, run `make lint`, see [it](a.md#setup).\n",
    "a.md": "# Setup\n",
    "Makefile": "lint:\n\ttrue\ntest:\n\ttrue\n",
    "shop/cart.py": "def load_cart():\n    return 1\n",
    "shop/other.py": "x = 1\n",
}


def warnings(repo, change):
    base = repo.commit(FILES)
    repo.write(change)
    return [each.message for each in pulls.made_stale(Compared(repo.root, base))]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"shop/cart.py": None}, "shop/cart.py"),
        ({"shop/cart.py": "def read_cart():\n    return 1\n"}, "load_cart"),
        ({"Makefile": "test:\n\ttrue\n"}, "lint"),
        ({"a.md": "# Other\n"}, "#setup"),
    ],
)
def test_each_kind_of_loss_is_looked_for(repo, change, named):
    assert any(named in message for message in warnings(repo, change))


@pytest.mark.parametrize(
    "change",
    [
        {"shop/new.py": "y = 1\n"},
        {"shop/cart.py": "def load_cart(user):\n    return 2\n"},
        {"Makefile": FILES["Makefile"] + "more:\n\ttrue\n"},
    ],
)
def test_other_changes_read_no_document(repo, change, monkeypatch):
    monkeypatch.setattr(pulls, "_reported", lambda *_: pytest.fail("the documents were read"))

    assert warnings(repo, change) == []
