"""docker compose: the commands of its services, and whose exit status it passes on."""

import re
from collections.abc import Iterator
from typing import Any

from harness.errors import Place, suggest
from harness.formats.documents import as_dict, as_list, as_strings, read_yaml
from harness.formats.remedy import AddFlag
from harness.repo.tree import join
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import find_in, folder_of
from harness.trace.context import Context
from harness.trace.launchers.containers import running
from harness.trace.launchers.containers.images import Image, built
from harness.trace.launchers.containers.options import with_options, with_volumes
from harness.trace.runners.common import (
    assignments,
    despite_failure,
    find_up,
    split_words,
    text_values,
)
from harness.trace.unknown_launcher import may_run

_FILES = ("compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml")
_GLOBAL = "-f --file -p --project-name --profile --env-file --project-directory --progress --ansi"
_UP = "--exit-code-from --scale --pull -t --timeout --wait-timeout --attach --no-attach --build-arg"
_UNSURE = ("-d", "--detach", "--wait", "--abort-on-container-exit", "--abort-on-container-failure")


def run(context: Context, words: list[str], valued: set[str]) -> int:
    top = Arguments(words, _GLOBAL.split(), stop=True)
    command, *rest = top.operands or [""]
    if command not in ("run", "exec", "up", "build") or top.has("--dry-run"):
        return 0
    project = _Project(context, top)
    one = command in ("run", "exec")
    call = Arguments(rest, valued if one else _UP.split(), stop=one)
    names = call.operands[:1] if one else call.operands
    if not project.services or COMPUTED in "".join(names):
        # A service brings its own command, which its name need not give away.
        mentions = " ".join(words) if call.operands[1:] or command != "run" else None
        return context.opaque("The Compose service is not in a file that is read here.", mentions)
    if missing := [name for name in names if name not in project.services]:
        return context.broken(
            f"There is no service '{missing[0]}'.{suggest(missing[0], project.services)}"
        )
    started = project.started(names or project.by_default(top.values("--profile")))
    images = {name: project.image(name) for name in started}
    if command != "exec" and (
        status := despite_failure(running.build(context, i) for i in images.values())
    ):
        return status
    if one and names:
        return _one(project.at(names[0]), images[names[0]], call, command)
    if command == "build" or call.has("--no-start"):
        return 0
    return despite_failure(_up(project.at(name), name, images[name], call) for name in started)


def _one(context: Context, image: Image, call: Arguments, command: str) -> int:
    image = with_options(
        context, image._replace(entrypoint=()) if command == "exec" else image, call
    )
    if call.has("-d", "--detach"):
        why = "The command runs in the background, and its status may be collected later."
        return running.doubtfully(context, image, call.operands[1:] or image.command, why)
    return running.start(context, image, call.operands[1:], keeps=not image.view.ignored)


def _up(context: Context, name: str, image: Image, call: Arguments) -> int:
    def start(inner: Context) -> int:
        return running.start(inner, image, (), keeps=False)

    chosen = call.value("--exit-code-from")
    if chosen == name:
        return start(context)
    if chosen or call.has(*_UNSURE):
        why = f"Whether the status of the service {name} reaches the step is not followed."
        return may_run(context, why, start, anything=False)
    why = "`docker compose up` exits 0 when a service's command fails."
    at = context.chain[-2]
    return context.swallow(start(context), at, why, AddFlag(f"--exit-code-from {name}", place=at))


class _Project:
    def __init__(self, context: Context, top: Arguments) -> None:
        self._context = context
        given = top.values("-f", "--file") or [
            *filter(None, context.env.get("COMPOSE_FILE", "").split(":"))
        ]
        paths = [join(context.cwd, name) for name in given]
        if not given and (path := find_up(context, _FILES)):
            paths = [
                path,
                find_in(context.tree, "", [re.sub(r"\.(\w+)$", r".override.\1", path)]) or path,
            ]
        self._folder = folder_of(paths[0] or "") if paths else ""
        self.services: dict[str, dict[str, Any]] = {}
        self._places: dict[str, Place] = {}
        documents = [read_yaml(context.tree, path or "") for path in dict.fromkeys(paths)]
        for document in filter(None, documents if all(documents) else ()):
            if document.get("include"):
                self.services.clear()
                return
            for name, service in as_dict(document.get("services")).items():
                old, new = self.services.get(name, {}), as_dict(service)
                volumes = as_list(old.get("volumes")) + as_list(new.get("volumes"))
                self.services[name] = old | new | {"volumes": volumes}
                self._places[name] = document.place("services", name, "command")

    def at(self, name: str) -> Context:
        return self._context.via(self._places[name])

    def by_default(self, profiles: list[str]) -> list[str]:
        wanted = {*profiles, *self._context.env.get("COMPOSE_PROFILES", "").split(",")}
        listed = {name: as_strings(each.get("profiles")) for name, each in self.services.items()}
        return [name for name, own in listed.items() if not own or not wanted.isdisjoint(own)]

    def started(self, names: list[str]) -> list[str]:
        found = list(names)
        for name in found:
            needs = self.services[name].get("depends_on")
            listed = as_dict(needs) or as_strings(needs)
            found += [each for each in listed if each in self.services and each not in found]
        return found

    def image(self, name: str) -> Image:
        service = self.services[name]
        image = self._built(service.get("build")) or Image(
            self._filled(service.get("image", COMPUTED))
        )
        if "extends" in service:
            return Image(COMPUTED, command=self._words(name, "command"))
        image = with_volumes(image, self._folder, self._volumes(service))
        given = service.get("environment")
        env = text_values(given) or assignments(as_strings(given))
        image = image._replace(env={**image.env, **{k: self._filled(v) for k, v in env.items()}})
        if "entrypoint" in service:
            image = image._replace(entrypoint=self._words(name, "entrypoint"), command=())
        command = self._words(name, "command") or image.command
        return image._replace(
            command=command, workdir=self._filled(service.get("working_dir", image.workdir))
        )

    def _built(self, build: Any) -> Image | None:
        keys = build if isinstance(build, dict) else {"context": build}
        folder = join(self._folder, self._filled(keys.get("context", "."))) if build else None
        if folder is None:
            return None
        path = join(folder, self._filled(keys.get("dockerfile", "Dockerfile"))) or ""
        args = as_strings(keys.get("args")) or [
            f"{k}={v}" for k, v in text_values(keys.get("args")).items()
        ]
        return built(
            self._context.tree,
            path,
            folder,
            self._filled(keys.get("target", "")),
            tuple(map(self._filled, args)),
        )

    def _volumes(self, service: dict[str, Any]) -> Iterator[tuple[str, ...]]:
        for each in service["volumes"]:
            text = (
                f"{each.get('source', '')}:{each.get('target', '')}"
                if isinstance(each, dict)
                else each
            )
            yield (*self._filled(text).split(":"), "")[:2]

    def _words(self, name: str, key: str) -> list[str]:
        value = self.services[name].get(key)
        if isinstance(value, str):
            return list(split_words(self._filled(value), self._places[name]))
        return list(map(self._filled, as_strings(value)))

    def _filled(self, text: object) -> str:
        def value(found: re.Match[str]) -> str:
            name, default = found[1] or found[3], found[2]
            if not name:
                return "$"
            known = {"PWD": "//" + self._context.cwd, **self._context.env}
            return known.get(name, COMPUTED if default is None else default)

        return re.sub(r"\$\$|\$\{(\w+)(?::?-([^}]*))?[^}]*\}|\$(\w+)", value, str(text))
