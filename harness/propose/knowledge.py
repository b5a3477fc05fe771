"""The YAML files that stand beside the modules of this package."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def packaged(name: str) -> Any:
    """`name` is a path from this folder."""
    return yaml.load((Path(__file__).parent / name).read_bytes(), yaml.CSafeLoader)
