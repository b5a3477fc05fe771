"""Command lines, split into options and operands."""

from collections.abc import Container, Sequence

from harness.text.regex import lazy

# Python's version may be computed, and such text is marked with private-use characters.
_VERSIONED = lazy(
    r"(python|pypy|pip|ruby|node|php|(?:run-)?clang-(?:format|tidy))-?[\d.]+t?"
    "|(python).*[\ue000-\ue004].*"
)
_SUFFIX = lazy(r"\.(exe|cmd|bat|phar)$")


def program_name(word: str) -> str:
    name = _SUFFIX.sub("", word.replace("\\", "/").rpartition("/")[2])
    versioned = _VERSIONED.fullmatch(name)
    return versioned[1] or versioned[2] if versioned else name


class Arguments:
    """`valued` names the options that take the next word. `--name=value` needs no listing."""

    def __init__(self, words: Sequence[str], valued: Container[str] = (), *, stop: bool = False):
        """With `stop`, the first operand ends the options, as with a launcher."""
        self.options: list[tuple[str, str | None]] = []
        self.operands: list[str] = []
        self.rest: list[str] = []  # after `--`
        index = 0
        while index < len(words):
            word = words[index]
            index += 1
            if word == "--":
                (self.operands if stop else self.rest).extend(words[index:])
                break
            if not word.startswith("-") or word == "-":
                self.operands.append(word)
                if stop:
                    self.operands.extend(words[index:])
                    break
            elif word in valued:
                self.options.append((word, words[index] if index < len(words) else ""))
                index += 1
            elif word[1] != "-" and word[:2] in valued and word.partition("=")[0] not in valued:
                self.options.append((word[:2], word[2:]))
            else:
                name, equals, value = word.partition("=")
                self.options.append((name, value if equals else None))

    def has(self, *names: str) -> bool:
        return any(name in names for name, _ in self.options)

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.options if name in names and value is not None]

    def value(self, *names: str) -> str | None:
        """The last one given."""
        return next(reversed(self.values(*names)), None)

    def listed(self, *names: str) -> list[str]:
        """Values split at commas."""
        parts = (part.strip() for value in self.values(*names) for part in value.split(","))
        return [part for part in parts if part]


def clustered(words: Sequence[str], valued: Container[str]) -> Arguments:
    """`-qrx tests` as `-q -r -x tests`, for tools whose one-dash options are single letters."""
    result: list[str] = []
    for word in words:
        is_value = bool(result) and result[-1] in valued
        while not is_value and word[:1] == "-" and word[1:2].isalpha() and word[2:3].isalpha():
            if word in valued or word[:2] in valued:
                break
            result.append(word[:2])
            word = "-" + word[2:]
        result.append(word)
    return Arguments(result, valued)
