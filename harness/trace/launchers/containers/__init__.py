"""docker and podman: `run`, `build`, and Compose."""

from harness.repo.tree import join
from harness.tools.arguments import Arguments, clustered
from harness.trace.context import Context
from harness.trace.launchers.containers import compose, running
from harness.trace.launchers.containers.images import Image, built
from harness.trace.launchers.containers.options import with_options
from harness.trace.runners.common import as_program

_BUILD = """-f --file -t --tag --target --build-arg --platform --label --cache-from --cache-to -o
--output --secret --ssh --progress --network --builder --build-context --iidfile --metadata-file"""
# The job's images stand among the files that it wrote, so that a later step finds them.
_IMAGES = "/docker/images/"


def launch(context: Context, argv: list[str], valued: set[str]) -> int | None:
    words = ["compose", *argv[1:]] if argv[0].endswith("-compose") else argv[1:]
    command, *rest = words[words[:1] in (["container"], ["image"], ["buildx"]) :] or [""]
    if command == "compose":
        status = compose.run(context, rest, valued)
    elif command == "build":
        status = _build(context, Arguments(rest, _BUILD.split()))
    elif command == "run":
        status = _run(context, Arguments(rest, valued, stop=True))
    elif command == "exec":
        status = context.opaque("The command runs inside a container.", " ".join(argv))
    else:
        return None
    return status or as_program(context, argv)


def _build(context: Context, call: Arguments) -> int:
    folder = join(context.cwd, "".join(call.operands[:1]) or ".")
    file = call.value("-f", "--file")
    path = join(context.cwd, file) if file else join(folder or "", "Dockerfile")
    if folder is None or not path or call.has("--check"):
        return 0
    recipe = [path, folder, call.value("--target") or "", *call.values("--build-arg")]
    for tag in call.listed("-t", "--tag"):
        context.replay.world.files[_IMAGES + tag.removesuffix(":latest")] = "\n".join(recipe)
    image = _image(context, recipe)
    return running.build(context, image) if image else 0


def _image(context: Context, recipe: list[str]) -> Image | None:
    return built(context.tree, recipe[0], recipe[1], recipe[2], tuple(recipe[3:]))


def _run(context: Context, call: Arguments) -> int:
    name, *command = call.operands or [""]
    recipe = context.replay.world.files.get(_IMAGES + name.removesuffix(":latest"))
    image = (recipe and _image(context, recipe.split("\n"))) or Image(name)
    changed = with_options(context, image, call)
    if clustered([flag for flag, _ in call.options], ()).has("-d", "--detach"):
        why = "The container runs in the background, and its status may be collected later."
        return running.doubtfully(context, changed, command or image.command, why)
    return running.start(context, changed, command, keeps=changed.view != image.view)
