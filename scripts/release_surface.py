"""Record today's commands, flags and JSON fields for a release's stored files.

python scripts/release_surface.py tests/compatibility/VERSION
"""

import itertools
import os
import sys
import sysconfig
import tempfile
import textwrap
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.compatibility.surface import restore, surface
from tests.support import Repo, own_environment


def main(release: Path) -> None:
    clean = own_environment(os.environ, sysconfig.get_path("scripts"))
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, clean, clear=True):
        os.environ["HARNESS_CACHE_DIR"] = f"{folder}/cache"
        repo = Repo(Path(folder, "repo"))
        restore(repo, release)
        found = sorted(surface(repo))
    lines = ["# Written by scripts/release_surface.py. Never remove an item."]
    for name, pairs in itertools.groupby(found, key=lambda pair: pair[0]):
        items = " ".join(item for _, item in pairs)
        wrapped = textwrap.fill(items, 98, break_long_words=False, break_on_hyphens=False)
        lines += [f"{name}: >-", textwrap.indent(wrapped, "  ")]
    (release / "surface.yaml").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
