"""Plays the examples of a Markdown page on a real repository, from top to bottom.

| In the page | Means |
|---|---|
| `<!-- example: NAME -->` | A new example begins, with the set-up NAME of `examples.py` |
| `<!-- then: NAME -->` | That function acts, as a colleague or a workflow would, and gives a text |
| A block that starts with `# PATH` | The repository has that file |
| A `diff` block that starts so | The reader makes that edit, and does not commit it |
| A `console` block | Each `$` line runs, and prints the lines below it |
| A block or a quotation right below one of those two outputs | It is a part of that output |

What is shown must come in that order. Lines may be left out or wrapped, and `...` is any text.
"""

import re
import shlex
import subprocess

from tests.rigs import examples

FILE_BLOCK = re.compile(r"```\w+\n# (\S+)\n(.*?)```", re.S)
_PART = re.compile(
    r"^<!-- (?P<marker>example|then): (?P<name>\w+) -->$"
    r"|^```(?P<language>\w+)\n(?:# (?P<path>\S+)\n)?(?P<text>(?s:.*?))^```$"
    r"|(?P<quote>(?:^>.*\n)+)",
    re.M,
)


def side(diff, left_out):
    return "".join(line[1:] for line in diff.splitlines(True) if line[0] != left_out)


def examples_of(page):
    """Each example's name and text. Commands before the first marker need no set-up."""
    first, *others = re.split(r"^(?=<!-- example: )", page, flags=re.M)
    found = [("plain", first)] if "```console" in first else []
    return found + [(text.split()[2], text) for text in others]


def missing(shown, output):
    """The first line of `shown` that does not come next in the output."""
    rest = " ".join(output.split())
    for line in shown.splitlines():
        for words in " ".join(line.split()).split("..."):
            if (at := rest.find(words.strip())) < 0:
                return line
            rest = rest[at + len(words.strip()) :]
    return None


def play(text, world):
    output, end, files, checked = None, 0, [], False
    for part in _PART.finditer(text):
        if text[end : part.start()].strip():
            output = None
        end = part.end()
        if part["marker"] or part["language"] == "console":
            _write(world.repo, files)
        if part["marker"]:
            output = getattr(examples, part["name"])(world)
        elif part["language"] == "console":
            for step in re.split(r"^\$ ", part["text"], flags=re.M)[1:]:
                command, _, shown = step.partition("\n")
                output = _run(world.repo, command)
                checked |= _require(shown, output)
        elif output is not None:
            quoted = re.sub(r"^>", "", part["quote"] or "", flags=re.M)
            checked |= _require(quoted or f"{part['path'] or ''}\n{part['text']}", output)
        elif part["path"]:
            files.append(part)
    assert checked, "This example shows no output."


def _require(shown, output):
    line = missing(shown, output)
    assert line is None, f"The page shows:\n{line}\n\nThe real output is:\n{output}"
    return bool(shown.strip())


def _write(repo, parts):
    while parts:
        path, text, language = parts.pop(0).group("path", "text", "language")
        if language == "diff":
            old = (repo.root / path).read_text()
            assert side(text, "+") in old, f"{path} does not hold what the page shows."
            repo.write({path: old.replace(side(text, "+"), side(text, "-"))})
        else:
            repo.commit({path: text})


def _run(repo, command):
    """A plain call of harness runs in this process, which is much cheaper."""
    program, *words = shlex.split(command)
    if program == "harness" and not re.search(r"[|&<>;]", command):
        code, out, err = repo.harness(*words)
    else:
        done = subprocess.run(command, shell=True, cwd=repo.root, capture_output=True, text=True)
        code, out, err = done.returncode, done.stdout, done.stderr
    assert code in (0, 1), f"{command}\n{out}{err}"
    return err + out
