"""The utilities print what the real programs print."""

import subprocess
from binascii import crc32

import pytest

from harness.errors import Place
from harness.trace.dispatch import new_context
from harness.trace.replay import Replay, World
from harness.trace.runners.common import output_of

FILES = {"a.py": "one two\nthree\n", "src/b.py": "", "src/old/c.py": "", "src/d.txt": ""}


@pytest.mark.parametrize(
    "script",
    [
        "basename src/old/; basename src/b.py .py",
        "dirname src/old/c.py; dirname src/old/; dirname a.py",
        'cd src; cd "$(realpath old)"; cat "$(dirname "$(dirname "$(pwd)")")/a.py"',
        "echo $(wc -l < a.py) $(wc -w < a.py) $(wc -c < a.py)",
        'file=$(mktemp); echo x >> "$file"; cat "$file"; rm "$file"',
        "find src",
        "find src -name old -prune -o -type f -print",
        "find src -mindepth 1 -maxdepth 1 ! -type d",
        "git ls-files '*.py' ':!src/old'",
        "cd src; git ls-files",
        "git ls-files ':!a.py'; git ls-files -m; git status --porcelain",
        "f() { local a=$1; return 3; }; a=0; f 1; echo $? $a $#",
    ],
)
def test_the_output_is_the_real_one(repo, script):
    repo.commit(FILES)
    tree, place = repo.tree(), Place("step")
    real = subprocess.check_output(["bash", "-c", script], cwd=tree.root, text=True)

    printed, status = output_of(new_context(tree, Replay(World(), {}), (place,)), script, place)

    assert (sorted(printed.splitlines()), status) == (sorted(real.splitlines()), 0)


def test_a_process_substitution_has_the_same_name_in_every_run(repo):
    """The name shows in assumptions, so it must not depend on Python's hash seed."""
    repo.commit(FILES)
    place = Place("step")
    context = new_context(repo.tree(), Replay(World(), {}), (place,))

    assert output_of(context, "bash -c 'echo <(true)'", place) == (f"/dev/fd/{crc32(b'true')}", 0)
