"""What `propose` makes of a few hundred fixes that teach nothing. It should be next to nothing.

python benchmarks/unrelated_fixes.py CLONE...

One small hunk of each of the last 700 commits poses as a corrected review comment, with the
commit's title for its words. Each clone is copied first, and gets `harness init`.
"""

import datetime
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.propose.examples.grammars import known_language
from harness.propose.lessons.sweeps import hunks
from harness.records.reflection_writer import NewReflection, add_reflection, reflection_file
from harness.repo.merged import merged_changes
from harness.repo.tree import WorkTree

SOURCE = f"acme/harness@{'a1' * 20}"


def fixes(root):
    pick, day = random.Random(1), datetime.date(2026, 1, 1)
    for number, change in enumerate(merged_changes(WorkTree(root), 700), 1):
        files = list(filter(known_language, change.files))
        path = pick.choice(files) if 0 < len(files) <= 6 else None
        found = hunks(*change.texts(path)) if path else ()
        if small := [each for each in found if each[1].strip() and each[1].count("\n") < 5]:
            _, bad, good = pick.choice(small)
            words = change.title.split(" (#")[0].split(": ")[-1]
            entry = NewReflection(day, proposal=words, signal="failure", source=f"#{number}")
            yield entry._replace(paths=(path,), bad=(bad,), good=(good,), extras={"reviewer": "a"})


def run(*words):
    return subprocess.run(words, capture_output=True, text=True).stdout


def main():
    for clone in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            root, git = Path(folder), ("git", "-C", folder)
            run("git", "clone", "--shared", "--no-checkout", clone, folder)
            run(*git, "read-tree", "HEAD")
            run(*git, "checkout-index", "-afu")
            harness = (sys.executable, "-m", "harness")
            run(*harness, "init", "--yes", "--source", SOURCE, "-C", folder)
            entries = list(fixes(root))
            for number, entry in enumerate(entries):
                add_reflection(root, *reflection_file(entry, f"fix-{number}"))
            found = json.loads(run(*harness, "propose", "--format", "json", "-C", folder))
        titles = [each["title"] for each in found["proposals"] if each["id"].startswith("lesson")]
        sys.stdout.write(f"{clone.name}: {len(entries)} reflections, {len(titles)} proposals\n")
        sys.stdout.writelines(f"  {title}\n" for title in titles)


if __name__ == "__main__":
    main()
