"""How Maven and Gradle run a tool: the `plugins` of its spec.

plugins.schema.json says what each key means.
"""

from typing import NamedTuple

from harness.formats.documents import as_list
from harness.formats.fields import Fields

Texts = tuple[str, ...]


class Plugin(NamedTuple):
    maven: Texts = ()
    gradle: Texts = ()
    inside: Texts = ()
    tasks: Texts = ()
    repairs: Texts = ()
    variants: Texts = ()
    under: Texts = ()
    always: bool = False
    fails_in: Texts = ()
    after: Texts = ()
    blocks: Texts = ()
    properties: Texts = ()
    needs: Texts = ()
    skipped_with: Texts = ()
    detached_with: Texts = ()
    exits_zero_with: Texts = ()
    unknown_with: Texts = ()
    sources: Texts = ()
    tests: Texts = ()
    includes: Texts = ()
    excludes: Texts = ()
    tags: Texts = ()
    excluded_tags: Texts = ()


def read_plugins(spec: Fields) -> tuple[Plugin, ...]:
    if not spec.has("plugins"):
        return ()
    listed = isinstance(spec.raw("plugins"), list)
    places = [("plugins", n) for n in range(len(as_list(spec.raw("plugins"))))]
    items = (
        Fields(spec.document, Plugin._fields, spec.faults, at if listed else at[:1])
        for at in places
    )
    return tuple(map(_plugin, items))


def _plugin(fields: Fields) -> Plugin:
    if not any(map(fields.has, ("maven", "gradle", "inside"))):
        fields.fault(None, "a plugin needs its id under 'maven' or 'gradle'.")
    if not fields.has("inside"):
        fields.require("tasks", "Name the goals or tasks that check.")
    lists = {key: fields.texts(key, r"\s+") for key in Plugin._fields if key != "always"}
    return Plugin(**lists, always=bool(fields.flag("always")))
