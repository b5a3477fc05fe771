"""Run a command in a container, or the steps that build an image."""

import re
from collections.abc import Sequence
from functools import partial

from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.launchers.containers.images import Image
from harness.trace.replay import Replay
from harness.trace.runners.common import absolute, until_failure
from harness.trace.unknown_launcher import may_run

# Docker's official images have no owner in their name, and run the command that they are given.
_OFFICIAL = """alpine amazoncorretto archlinux bash buildpack-deps composer dart debian
eclipse-temurin elixir erlang fedora gcc golang gradle maven node openjdk perl php pypy python
rockylinux ruby rust swift ubuntu"""
_LIKE_OFFICIAL = ("mcr.microsoft.com/", "ghcr.io/astral-sh/uv:", "quay.io/pypa/", "cimg/")


def build(context: Context, image: Image) -> int:
    """Most steps only install things, and may fail here for want of what the image holds."""
    steps = ((context.via(step.place), step) for step in image.steps)
    return until_failure(
        _inside(here, step.image, step.argv, keeps=False)
        for here, step in steps
        if _may_check(here, step.image, step.argv)
    )


def start(context: Context, image: Image, command: Sequence[str], *, keeps: bool) -> int:
    """With `keeps`, the files are mounted, so what the command writes stays."""
    name = re.split("[:@]", image.base.rpartition("/")[2])[0]
    plain = re.sub(r"^(docker\.io/)?library/", "", image.base)
    official = re.split("[:@]", plain)[0] in _OFFICIAL.split() or plain.startswith(_LIKE_OFFICIAL)
    argv = [*(image.entrypoint or ()), *(command or image.command)]
    if image.entrypoint is None and not official and specs(context.tree).is_program(name):
        argv = argv if argv[:1] == [name] else [name, *argv]
    elif image.entrypoint is None and not official:
        why = f"Whether the image {name} runs the command, and on these files, is not known."
        return doubtfully(context, image, argv, why)
    if not image.view.links:
        return doubtfully(context, image, argv, "The container may not see the repository's files.")
    return _inside(context, image, argv, keeps=keeps)


def doubtfully(context: Context, image: Image, argv: Sequence[str], why: str) -> int:
    return may_run(
        context, why, partial(_inside, image=image, argv=argv, keeps=False), anything=False
    )


def _inside(context: Context, image: Image, argv: Sequence[str], *, keeps: bool) -> int:
    folder = image.view.folder(image.workdir) if image.view.links else ""
    inner = context.but(
        cwd=COMPUTED if folder is None else folder, env=image.env, image=image.base or COMPUTED
    )
    inner = inner.but(woken=context.woken or image.view)
    for target, source in image.view.links:
        if context.tree.is_dir(source) and target != "/":
            seen = "." if source == folder else absolute(source).rstrip("/") or "//."
            path = rf"(?<![\w./]){re.escape(target.rstrip('/'))}(?![\w.-])"
            argv = [re.sub(path, seen.replace("\\", r"\\"), word) for word in argv]
    world = context.replay.world
    files, rewrites = dict(world.files), world.rewrites
    status = inner.run(argv)
    if not keeps:
        world.files, world.rewrites = files, rewrites
    return status


def _may_check(context: Context, image: Image, argv: Sequence[str]) -> bool:
    if not image.view.links:
        return False
    trial = Replay(context.replay.world.copy(), {}, ghosts=True)
    _inside(context.but(replay=trial), image, argv, keeps=False)
    return any(each.checks and COMPUTED not in each.cwd for each in trial.commands.values())
