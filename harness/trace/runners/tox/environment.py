"""One tox environment's settings, with conditions applied and substitutions made."""

import re
import shlex
from collections.abc import Iterator
from typing import Any

from harness.errors import Place
from harness.formats.documents import as_dict, as_list
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import Budget, absolute, platform, scalar, split_words
from harness.trace.runners.tox.config import Config, Lines, expand_names, has_factors

_CONDITION = lazy(r"([\w.!{},\- ]+?):(?:\s+|$)(.*)", re.DOTALL)
_REFERENCE = lazy(r"\[([^\]]+)\]([\w-]+)(?::(.*))?")
_FIXED = {"/": "/", ":": ":", "envpython": "python", "basepython": "python"}
_FIXED |= {"envbindir": "/tox/bin", "envdir": "/tox", "toxworkdir": "/tox", "workdir": "/tox"}
_FIXED |= dict.fromkeys(("envtmpdir", "envlogdir", "tempdir", "homedir", "distdir"), "/tmp")
_FIXED |= dict.fromkeys(("envsitepackagesdir", "packages", "opts"), COMPUTED)


class Environment:
    def __init__(
        self, context: Context, config: Config, name: str, posargs: list[str], overrides: list[str]
    ) -> None:
        self.name = name
        self.platform = platform(context)
        self._config = config
        self._context = context
        self._posargs = posargs
        self._overrides = overrides
        self._factors = {*name.split("-"), self.platform}
        self._budget = Budget()
        self._resolving: set[str] = set()

    def lines(self, key: str, section: str = "", depth: int = 0) -> Lines:
        """A setting with its conditions applied, and its substitutions not yet made."""
        own = f"testenv:{self.name}"
        bases = [] if section else [str(text) for _, text in self.lines("base", own)]
        for each in [section] if section else [own, *bases, "testenv"]:
            lines = self._overridden(each, key) or self._config.lines(each, key)
            kept = list(self._applying(lines or [], depth))
            if kept or lines == []:
                return kept
        return []

    def _overridden(self, section: str, key: str) -> Lines:
        pairs = (text.partition("=") for text in self._overrides)
        wanted = f"{section}.{key}".replace("_", "")
        return [(self._context.place, v) for k, _, v in pairs if k.replace("_", "") == wanted]

    def _applying(self, lines: Lines, depth: int) -> Iterator[tuple[Place, Any]]:
        for place, text in lines:
            self._budget.spend(place, depth=depth)
            if not self._config.ini:
                yield place, text
                continue
            if (condition := _CONDITION.fullmatch(text)) and self._is_condition(condition[1]):
                groups = expand_names(condition[1], place)
                text = condition[2] if any(has_factors(self._factors, g) for g in groups) else ""
            whole = _REFERENCE.fullmatch(text[1:-1]) if text[:1] + text[-1:] == "{}" else None
            if whole and not whole[3]:
                yield from self._referenced(whole[1], whole[2], depth)
            elif text.strip():
                yield place, text.strip()

    @staticmethod
    def _is_condition(text: str) -> bool:
        return text.count("{") == text.count("}") and not re.search(r"[^,\s]\s+[^,\s]", text)

    def _referenced(self, section: str, key: str, depth: int) -> Lines:
        found = self.lines(key, section, depth + 1)
        inherits = not found and section.startswith("testenv:")
        return self.lines(key, "testenv", depth + 1) if inherits else found

    def text(self, key: str, section: str = "") -> str:
        return "\n".join(w for at, item in self.lines(key, section) for w in self._flat(item, at))

    def flag(self, key: str) -> Place | None:
        on = self.text(key).lower() in ("true", "yes", "on", "1")
        return self.lines(key)[0][0] if on else None

    def commands(self, key: str) -> Iterator[tuple[Place, list[str]]]:
        for place, item in self.lines(key):
            if isinstance(item, str):
                for text in self.substitute(item, place).split("\n"):
                    yield place, list(split_words(text, place))
                continue
            value = self._resolve([item], place, 0)
            several = isinstance(item, dict) and not item.get("extend")
            for words in as_list(value[0]) if several else value:
                yield place, [scalar(word) for word in as_list(words)]

    def variables(self) -> dict[str, str]:
        return {key: "".join(self._flat(v, at)) for key, (at, v) in self._set_env().items()}

    def _set_env(self) -> dict[str, tuple[Place, Any]]:
        found = {}
        for place, item in self.lines("set_env"):
            if isinstance(item, str) and "=" in item:
                key, _, value = item.partition("=")
                found[key.strip()] = (place, value.strip())
            elif isinstance(item, dict) and "replace" not in item:
                found |= {key: (place, value) for key, value in item.items()}
        return found

    def _flat(self, item: Any, place: Place, depth: int = 0) -> list[str]:
        return [scalar(word) for word in as_list(self._resolve(item, place, depth))]

    def _resolve(self, value: Any, place: Place, depth: int) -> Any:
        """A TOML value with its `replace` tables worked out."""
        self._budget.spend(place, depth=depth)
        if isinstance(value, str):
            return self.substitute(value, place, depth)
        if isinstance(value, list):
            items: list[Any] = []
            for item in value:
                done = self._resolve(item, place, depth + 1)
                if isinstance(item, str) and item.startswith("{posargs"):
                    items += split_words(done, place)
                else:
                    items += as_list(done) if as_dict(item).get("extend") else [done]
            return items
        if not isinstance(value, dict):
            return value
        if value.get("replace") == "posargs":
            return self._posargs or self._resolve(value.get("default", []), place, depth + 1)
        if value.get("replace") == "env":
            found = self._variable(str(value.get("name")), place, depth)
            return self._resolve(value.get("default", ""), place, depth) if found is None else found
        if value.get("replace") == "ref":
            if "of" in value:
                target = self._config.document.get(*map(str, as_list(value["of"])))
            else:
                section, key = f"testenv:{value.get('env')}", str(value.get("key"))
                target = [item for _, item in self._referenced(section, key, depth)]
            return self._resolve(target, place, depth + 1)
        return COMPUTED

    def _variable(self, name: str, place: Place, depth: int) -> str | None:
        if name in self._resolving or name not in (own := self._set_env()):
            return self._context.env.get(name)
        self._resolving.add(name)
        value = "".join(self._flat(own[name][1], place, depth + 1))
        self._resolving.remove(name)
        return value

    def substitute(self, text: str, place: Place, depth: int = 0) -> str:
        """Replace each `{...}`, innermost first."""
        open_texts = [""]
        for token in re.findall(r"\\[{}]|\[\]|[{}]|[^\\{}\[]+|.", text, re.DOTALL):
            if token == "{":
                open_texts.append("")
                continue
            if token == "}" and len(open_texts) > 1:
                token = self._replacement(open_texts.pop(), place, depth + 1)
            elif token == "[]" and self._config.ini:
                token = shlex.join(self._posargs)
            elif token in ("\\{", "\\}"):
                token = token[1]
            open_texts[-1] = self._budget.spend(place, open_texts[-1] + token, depth)
        return "{".join(open_texts)

    def _replacement(self, text: str, place: Place, depth: int) -> str:
        name, _, rest = text.partition(":")
        plain = text.replace("_", "")
        if name == "posargs":
            return shlex.join(self._posargs) or rest
        if name == "env" and rest:
            key, _, default = rest.partition(":")
            return default if (found := self._variable(key, place, depth)) is None else found
        if name == "tty":
            return rest.partition(":")[2]
        if plain in ("toxinidir", "toxroot"):
            return absolute(self._config.folder)
        if plain in _FIXED or plain == "envname":
            return _FIXED.get(plain, self.name)
        if reference := _REFERENCE.fullmatch(text):
            lines = self._referenced(reference[1], reference[2], depth)
        elif not (lines := self.lines(text, depth=depth) or self.lines(text, "tox", depth)):
            return f"{{{text}}}"
        found = "\n".join(word for at, item in lines for word in self._flat(item, at, depth))
        return found or (reference and reference[3]) or ""
