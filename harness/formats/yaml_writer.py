"""New YAML text, as a person would write it."""

import io
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

MAX_FLOW_CHARS = 70  # a longer list gets a line for each item


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> Any:
        style = None
        if "\n" in text:
            # A block shows neither spaces at a line's end nor what is unprintable.
            shown = text.replace("\n", "").isprintable()
            style = "|" if shown and not re.search(r"\A\s| \n|(?:\n\n| )\Z", text) else '"'
        elif not text.isprintable():
            style = '"'
        elif re.fullmatch(r"[-+]?[\d.]+", text) or "\\" in text:
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def items(self, items: Any) -> Any:
        plain = all(type(item) is str and "\n" not in item for item in items)
        flow = plain and len(str(items)) < MAX_FLOW_CHARS
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow or None)


_Representer.add_representer(str, _Representer.text)
_Representer.add_representer(list, _Representer.items)
_Representer.add_representer(tuple, _Representer.items)


def render_yaml(data: Any, *, flow: bool = False) -> str:
    writer = YAML(typ="safe", pure=True)
    writer.version = (1, 1)  # so that `off` is quoted, for the tools that would read it as false
    writer.Representer = _Representer
    writer.default_flow_style, writer.width = flow, 1 << 30
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(data, text := io.StringIO())
    return text.getvalue().removeprefix("%YAML 1.1\n---").lstrip()
