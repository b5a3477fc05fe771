"""How well reflections are grouped without a model, and how the cost grows with their number.

python benchmarks/reflections.py cost                  1,000 against 10,000 generated reflections
python benchmarks/reflections.py wordings              the short ones in tests/propose/wordings.yaml
python benchmarks/reflections.py groups CLONE LABELS   a real log against its labelled groups

LABELS is YAML: `groups`, each with `files`, the names of the reflections that teach one lesson.
"""

import argparse
import datetime
import itertools
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from harness.propose.lessons.lesson import find_lessons
from harness.records.reflection_writer import NewReflection, reflection_file
from harness.records.reflections import SIGNALS, load_reflections, parse_reflections
from harness.repo.tree import WorkTree

COMMANDS = (("propose",), ("audit", "--history"), ("brief",))
MAX_RATIO, MAX_MEGABYTES = 15, 500
MIN_PRECISION, MIN_RECALL = 0.65, 0.3
WORDINGS = Path(__file__).parent.parent / "tests/propose/wordings.yaml"
PROJECT = {
    ".github/workflows/ci.yml": "on: pull_request\njobs:\n  ci:\n    runs-on: ubuntu-latest\n"
    "    steps:\n      - run: ruff check .\n      - run: harness check\n",
    "app/main.py": "",
    "reflections/README.md": "",
}
LONG_SHARE = 0.3  # entries of about 300 words; the rest have about 35
REVIEW_SHARE = 0.7  # of the short ones, those with an edit
EDITS = (
    ("{x} = {a}.{b}({x})", "{x} = {c}.{b}({x})"),
    ("{a}.{b}({x})", "{a}.{b}({x}, {c}=1)"),
    ("return {a}[{x}]", "if {x} not in {a}:\n    return None\nreturn {a}[{x}]"),
)


def say(line):
    sys.stdout.write(line + "\n")


def generated(count):
    """Words follow Zipf's law. Half of the entries repeat a lesson, and a few lessons dominate."""
    pick = random.Random(count)
    syllables = [a + b for a in "bdfgklmnprtvz" for b in "aiou"]
    words = ["".join(pick.choices(syllables, k=pick.randint(2, 4))) for _ in range(20_000)]
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    lessons = [pick.sample(words[200:], 8) for _ in range(count // 10)]

    def text(length, lesson=()):
        said = pick.choices(words, cum_weights=zipf, k=length)
        return " ".join([*(word for word in lesson if pick.random() < 0.8), *said]) + "."

    for number in range(count):
        lesson = lessons[int(len(lessons) * pick.random() ** 3)] if number % 2 else ()
        points = 3 if pick.random() < LONG_SHARE else 0
        surprise, proposal = (
            "\n\n".join([text(12, lesson), *(text(45) for _ in range(points))]) for _ in range(2)
        )
        day = datetime.date(2024, 1, 1) + datetime.timedelta(number % 900)
        entry = NewReflection(day, "ann", text(6), surprise, proposal, signal=pick.choice(SIGNALS))
        if not points and pick.random() < REVIEW_SHARE:
            a, b, c = lesson[:3] or pick.sample(words, 3)
            bad, good = (
                form.format(a=a, b=b, c=c, x=pick.choice(words)) for form in pick.choice(EDITS)
            )
            path = f"app/{pick.choice(words[:50])}.py"
            entry = entry._replace(paths=(path,), bad=(bad,), good=(good,), source=f"#{number}")
        yield entry


def measure(root, command):
    """CPU seconds and peak megabytes, of the command and what it starts."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("ANTHROPIC_")}
    argv = [sys.executable, "-m", "harness", *command, "-C", root]
    child = subprocess.Popen(argv, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"harness {' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def cost(_):
    figures = {}
    for count in (1_000, 10_000):
        with tempfile.TemporaryDirectory() as root:
            for name, text in PROJECT.items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text)
            for number, entry in enumerate(generated(count)):
                path, text = reflection_file(entry, f"entry-{number}")
                Path(root, path).write_text(text)
            git = ["git", "-C", root, "-c", "user.name=bench", "-c", "user.email=b@example.invalid"]
            for args in ("init -qb main", "add -A", "-c gc.auto=0 commit -qm reflections"):
                subprocess.run([*git, *args.split()], check=True)
            figures[count] = [measure(root, command) for command in COMMANDS]
    say("| Command | 1,000 | 10,000 | Ratio | Peak memory |\n|---|---|---|---|---|")
    rows = list(zip(COMMANDS, *figures.values(), strict=True))
    for command, (few, _), (many, peak) in rows:
        name = " ".join(command)
        say(f"| `{name}` | {few:.1f} s | {many:.1f} s | {many / few:.1f} | {peak:.0f} MB |")
    return all(many <= MAX_RATIO * few and mb < MAX_MEGABYTES for _, (few, _), (many, mb) in rows)


def one_lesson(lines):
    """Whether three lines of "surprise | proposal" are taken for one lesson."""
    entries = (NewReflection(datetime.date.min, "", line, *line.split(" | ")) for line in lines)
    read = [parse_reflections(*reflection_file(entry))[0] for entry in entries]
    return any(lesson.works == len(lines) for lesson in find_lessons(read))


def wordings(_):
    for kind, trios in yaml.safe_load(WORDINGS.read_bytes()).items():
        grouped = [name for name, lines in trios.items() if one_lesson(lines)]
        wrong = [name for name in trios if (name in grouped) != (kind == "same")]
        say(f"{kind}: {len(grouped)} of {len(trios)} grouped; wrong: {', '.join(wrong) or 'none'}")
    return True


def pairs(groups):
    return {pair for names in groups for pair in itertools.combinations(sorted(names), 2)}


def groups(args):
    read = load_reflections(WorkTree(args.clone))
    lessons = find_lessons(read.entries)
    found = pairs([Path(entry.place.file).name for entry in each.entries] for each in lessons)
    labelled = pairs(each["files"] for each in yaml.safe_load(args.labels.read_bytes())["groups"])
    right = len(found & labelled)
    precision, recall = right / max(len(found), 1), right / len(labelled)
    say(f"{len(read.entries)} reflections read, {len(read.skipped)} skipped")
    say(f"precision {precision:.2f} ({right} of {len(found)} pairs)")
    say(f"recall {recall:.2f} ({right} of {len(labelled)} pairs)")
    return precision >= MIN_PRECISION and recall >= MIN_RECALL


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    modes = parser.add_subparsers(required=True)
    for mode in (cost, wordings, groups):
        modes.add_parser(mode.__name__).set_defaults(run=mode)
    for name in ("clone", "labels"):
        modes.choices["groups"].add_argument(name, type=Path)
    arguments = parser.parse_args()
    sys.exit(0 if arguments.run(arguments) else 1)
