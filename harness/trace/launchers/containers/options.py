"""What `docker run`, `docker compose run` and a Compose service change about an image."""

from collections.abc import Iterable

from harness.tools.arguments import Arguments
from harness.trace.context import Context
from harness.trace.launchers.containers.images import Image, View, mount
from harness.trace.runners.common import assignments


def with_options(context: Context, image: Image, call: Arguments) -> Image:
    volumes = [(*text.split(":"), "")[:2] for text in call.values("-v", "--volume")]
    for keys in (assignments(text.split(",")) for text in call.values("--mount")):
        volumes.append(
            (keys.get("source", keys.get("src", "")), keys.get("target", keys.get("dst", "")))
        )
    image = with_volumes(image, context.cwd, volumes)
    given = call.values("-e", "--env")
    passed = {name: context.env[name] for name in given if name in context.env}
    image = image._replace(env={**image.env, **passed, **assignments(given)})
    if (entrypoint := call.value("--entrypoint")) is not None:
        image = image._replace(entrypoint=entrypoint.split(), command=())
    return image._replace(workdir=call.value("-w", "--workdir") or image.workdir)


def with_volumes(image: Image, cwd: str, volumes: Iterable[tuple[str, ...]]) -> Image:
    links = tuple(
        link for source, target in volumes if target for link in mount(cwd, source, target)
    )
    if not links:
        return image
    # An image that was not built here is taken to work where the files are mounted.
    workdir = links[0][0] if image.workdir == "/" and not image.steps else image.workdir
    return image._replace(view=View(image.view.links + links), workdir=workdir)
