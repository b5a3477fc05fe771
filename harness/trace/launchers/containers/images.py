"""What a container sees of the repository, and what its Dockerfile runs."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from harness.errors import Place
from harness.formats.globs import glob
from harness.repo.tree import Tree, ancestors, inside, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, Answer, skips
from harness.tools.paths import line_at, relative
from harness.trace.runners.common import assignments, split_words


class View(NamedTuple):
    """As a call, it says why a file is not in the container."""

    links: tuple[tuple[str, str], ...] = ()  # each path in the container, and in the repository
    ignored: tuple[str, ...] = ()  # the lines of .dockerignore, from the repository's root

    def __call__(self, path: str) -> Answer | None:
        if not any(
            inside(path, source) or glob(source).fullmatch(path) for _, source in self.links
        ):
            return skips("The container does not have this file.", "Copy or mount its folder.")
        for pattern in reversed(self.ignored):
            if any(glob(pattern.lstrip("!")).fullmatch(each) for each in ancestors(path)):
                why = ".dockerignore keeps the file out of the image."
                return None if pattern.startswith("!") else skips(why, "Take it off that list.")
        return None

    def folder(self, workdir: str) -> str | None:
        """The folder of the repository that a folder of the container stands for."""
        for target, source in reversed(self.links):
            if (rest := relative(workdir.strip("/"), target.strip("/"))) is not None:
                return join(source, rest)
            below = relative(target.strip("/"), workdir.strip("/"))
            if below and f"/{source}".endswith(f"/{below}"):
                return source.removesuffix(below).rstrip("/")
        return None


class Image(NamedTuple):
    base: str
    workdir: str = "/"
    view: View = View()
    env: Mapping[str, str] = {}
    entrypoint: Sequence[str] | None = None  # None for that of `base`
    command: Sequence[str] = ()
    shell: Sequence[str] = ("sh", "-c")
    steps: tuple["Step", ...] = ()  # of this stage, and of the stages that it needs


class Step(NamedTuple):
    """A RUN line, and the image as it is there."""

    place: Place
    argv: Sequence[str]
    image: Image


def mount(cwd: str, source: str, target: str) -> tuple[tuple[str, str], ...]:
    """No link for a named volume or a folder outside the repository."""
    folder = join(cwd, source) if source.startswith((".", "/")) else None
    return () if folder is None else ((target, folder),)


@per_tree
def built(tree: Tree, path: str, folder: str, target: str, given: tuple[str, ...]) -> Image | None:
    """The image that a Dockerfile makes of the files in `folder`, with these build arguments."""
    lines = tree.text(f"{path}.dockerignore") or tree.text(join(folder, ".dockerignore") or "")
    listed = re.findall(r"(?m)^(!?)([^#\s].*?)\s*$", lines)
    ignored = tuple(sign + (join(folder, each.lstrip("/")) or "") for sign, each in listed)
    stages: dict[str, Image] = {}
    name, image = "", Image("")
    for place, word, text in _instructions(path, tree.text(path)):
        plain = _filled(text, image.env)
        call = Arguments(plain.split(), stop=True)
        needed = re.findall(r"[-,]from=([\w.-]+)", text) if word in ("COPY", "RUN") else []
        earlier = (step for each in needed if each in stages for step in stages[each].steps)
        image = image._replace(steps=tuple({s.place: s for s in (*image.steps, *earlier)}.values()))
        if word == "FROM" and call.operands:
            base, name = call.operands[0], "".join(call.operands[2:3]) or str(len(stages))
            image = stages.get(base) or Image(base, view=View((), ignored))
        elif word in ("ARG", "ENV"):
            image = image._replace(env={**image.env, **_variables(word, plain, place, given)})
        elif word in ("COPY", "ADD") and not needed:
            image = _copied(tree, image, folder, _words(plain) or call.operands)
        else:
            image = _changed(image, folder, place, word, plain if word == "WORKDIR" else text)
        stages[name] = image
    return stages.get(target or name)


def _instructions(path: str, text: str) -> Iterator[tuple[Place, str, str]]:
    text = re.sub(r"(?m)^[ \t]*#.*$", "", text.replace("\r", ""))
    pattern = (
        r"(?m)^[ \t]*(\w+)[ \t]+(?:.*<<-?[\"']?(\w+)[\"']?.*\n(?s:.*?)\n\2$|(?:\\[ \t]*\n\s*|.)*)"
    )
    for found in re.finditer(pattern, text):
        rest = found[0].split(None, 1)[-1]
        rest = rest if found[2] else re.sub(r"\\[ \t]*\n\s*", " ", rest)
        yield line_at(path, text, found.start()), found[1].upper(), rest


def _filled(text: str, env: Mapping[str, str]) -> str:
    return re.sub(r"\$\{(\w+)[^}]*\}|\$(\w+)", lambda m: env.get(m[1] or m[2], COMPUTED), text)


def _words(text: str) -> list[str]:
    """Those of an instruction in its JSON form."""
    with suppress(ValueError, RecursionError):
        if isinstance(listed := json.loads(text), list):
            return list(map(str, listed))
    return []


def _variables(word: str, text: str, place: Place, given: tuple[str, ...]) -> dict[str, str]:
    name, _, value = text.partition(" ")
    found = assignments(split_words(text, place)) if "=" in name else {name: value.strip()}
    if word == "ARG":
        return {key: assignments(given).get(key, default) for key, default in found.items()}
    return {key: value for key, value in found.items() if key != "PATH"}


def _copied(tree: Tree, image: Image, folder: str, words: list[str]) -> Image:
    links = image.view.links
    target = posixpath.normpath(posixpath.join(image.workdir, "".join(words[-1:])))
    for source in (join(folder, each.lstrip("/")) for each in words[:-1]):
        if source is not None:
            whole = tree.is_dir(source)
            links += (
                (target if whole else posixpath.join(target, posixpath.basename(source)), source),
            )
    return image._replace(view=image.view._replace(links=links))


def _changed(image: Image, folder: str, place: Place, word: str, text: str) -> Image:
    flags, line = re.split(r"(?<!\S)(?=[^-\s])|$", text, maxsplit=1)
    line = re.sub(r"(?s)^<<-?\W?(\w+)\W?\n(.*)\n\1$", r"\2", line)
    argv = _words(line) or [*image.shell, line]
    if word == "WORKDIR":
        return image._replace(
            workdir=posixpath.normpath(posixpath.join(image.workdir, text.strip('" ')))
        )
    if word == "RUN":
        view = image.view
        for each in (
            assignments(text.split(",")) for text in Arguments(flags.split()).values("--mount")
        ):
            if each.get("type", "bind") == "bind" and "from" not in each:
                target = posixpath.normpath(posixpath.join(image.workdir, each.get("target", ".")))
                view = view._replace(
                    links=view.links + mount(folder, "./" + each.get("source", ""), target)
                )
        return image._replace(
            steps=(*image.steps, Step(place, argv, image._replace(view=view, steps=())))
        )
    if word == "ENTRYPOINT":
        return image._replace(entrypoint=[] if line.strip() == "[]" else argv)
    if word == "SHELL":
        return image._replace(shell=argv)
    return image._replace(command=argv) if word == "CMD" else image
