"""Repositories as an earlier release's `init` left them."""

from pathlib import Path

import yaml

FOLDER = Path(__file__).with_name("installed")
OLD_COMMIT = "01" * 20


def installed(release="0.1", way="action"):
    files = {}
    for name in dict.fromkeys(("action", way)):
        files |= yaml.safe_load((FOLDER / f"{release}-{name}.yaml").read_text())
    return {path: text.encode() for path, text in files.items()}
