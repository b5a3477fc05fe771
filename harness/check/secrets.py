"""The `secrets` check."""

import hashlib
from collections.abc import Sequence

from harness.check.source import Hit
from harness.repo.tree import Tree
from harness.text.secret_formats import find_secrets


class SecretScanner:
    def __init__(self, own_file: str, examples: Sequence[str], found: set[str]) -> None:
        """A constraint's own file may hold its examples. Each value seen is added to `found`."""
        self._own_file = own_file
        self._examples = examples
        self._found = found

    def applies(self, tree: Tree, path: str) -> bool:
        return True

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        hits: dict[int, Hit] = {}
        keys: dict[int, list[str]] = {}
        line, position = 1, 0
        for secret in sorted(find_secrets(text, path), key=lambda found: found.offset):
            if path == self._own_file and any(secret.value in bad for bad in self._examples):
                continue
            self._found.add(secret.value)
            line, position = line + text.count("\n", position, secret.offset), secret.offset
            keys.setdefault(line, []).append(secret.value)
            detail = f"Found: {secret.kind} (not shown). Revoke it, then remove it."
            hits.setdefault(line, Hit(line, line, "", detail))
        return [hit._replace(key=_digest(keys[line])) for line, hit in hits.items()]

    def sample_path(self) -> str:
        return "settings.env"


def _digest(values: list[str]) -> str:
    return hashlib.sha256("\n".join(values).encode()).hexdigest()
