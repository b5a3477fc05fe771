"""Write harness/tools/specs/index.json. Run it after a change to a built-in spec."""

import json
from pathlib import Path

from harness.tools.spec_registry import BUILT_IN_FOLDER, built_in, index_entry

INDEX = Path(BUILT_IN_FOLDER, "index.json")


def render() -> str:
    """One line a spec. Reports list tools in this order, so it is kept, and new ones go last."""
    present = sorted(path.stem for path in INDEX.parent.glob("*.yaml"))
    listed = [line.split('"')[1] for line in INDEX.read_text().splitlines() if '"' in line]
    names = [name for name in dict.fromkeys(listed + present) if name in present]
    lines = (f'"{name}": {json.dumps(index_entry(built_in(name)))}' for name in names)
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    INDEX.write_text(render())
