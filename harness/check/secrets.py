"""The `secrets` check."""

from collections.abc import Sequence

from harness.check.source import Hit
from harness.repo.tree import Tree
from harness.text.secret_formats import Secret, find_secrets


class SecretScanner:
    def __init__(self, own_file: str, examples: Sequence[str], found: set[str]) -> None:
        """A constraint's own file may hold its examples. Each value seen is added to `found`."""
        self.sample_path = "settings.env"
        self._own_file = own_file
        self._examples = examples
        self._found = found

    def applies(self, tree: Tree, path: str) -> bool:
        return True

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        by_line: dict[int, list[Secret]] = {}
        line, position = 1, 0
        for secret in sorted(find_secrets(text, path), key=lambda found: found.offset):
            if path == self._own_file and any(secret.value in bad for bad in self._examples):
                continue
            self._found.add(secret.value)
            line, position = line + text.count("\n", position, secret.offset), secret.offset
            by_line.setdefault(line, []).append(secret)
        return [_hit(line, secrets) for line, secrets in by_line.items()]


def fingerprint(hit: Hit) -> str:
    """The letter keeps YAML from reading it as a number."""
    return f"s{hit.key[:12]}"


def _hit(line: int, secrets: list[Secret]) -> Hit:
    import hashlib

    key = hashlib.sha256("\n".join(secret.value for secret in secrets).encode()).hexdigest()
    return Hit(line, line, key, f"Found: {secrets[0].kind} (not shown). Revoke it, then remove it.")
