"""What would close a gap: a value that can say itself in a sentence, and make its own edit.

`say` replaces a kind's usual sentence. `apply` gives the new text of the file that changes, and
raises Unreadable when the edit cannot be made safely. The audit only ever asks for sentences, so
the editing code is loaded in `apply`.
"""

from collections.abc import Hashable
from typing import NamedTuple

from harness.errors import Place
from harness.formats.documents import Key
from harness.repo.tree import Tree

Changes = dict[str, str]


class Advice(NamedTuple):
    """It takes a person's judgement, so there is no edit."""

    say: str = ""

    def sentence(self) -> str:
        return self.say

    def apply(self, tree: Tree) -> Changes:
        return {}


class RemoveText(NamedTuple):
    """`text` is as its own language spells it, before any quoting by the file around it."""

    place: Place
    text: str = ""  # empty for the whole line
    say: str = ""
    after: str = ""  # the text just before it, for a line that may hold it twice

    def sentence(self) -> str:
        what = f"`{self.text}`" if self.text else "the line"
        return self.say or f"Remove {what} at {self.place}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.commands import edit_command, remove_text

        return edit_command(tree, self.place, remove_text, self.text, self.after)


class ReplaceText(NamedTuple):
    place: Place
    text: str
    new: str
    say: str = ""

    def sentence(self) -> str:
        return self.say or f"Write `{self.new}` in place of `{self.text}` at {self.place}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.commands import edit_command, replace_text

        return edit_command(tree, self.place, replace_text, self.text, self.new)


class AddFlag(NamedTuple):
    """A tool's model does not know where its call is written, so `placed` fills that in."""

    flag: str  # one or more words for the end of the command
    item: str = ""  # for the flag's comma-separated list
    say: str = ""
    place: Place | None = None
    program: str = ""  # with its arguments if they are known, to tell it from others on its line

    def sentence(self) -> str:
        what = f"{self.item} to {self.flag}" if self.item else f"{self.flag} to the command"
        return self.say or f"Add {what}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.commands import add_flag, edit_command

        return edit_command(tree, self.place, add_flag, self.program, self.flag, self.item)


class RemoveFlag(NamedTuple):
    flag: str  # with its value, if it takes one: "--exit-code 0"
    item: str = ""  # remove only this from the flag's list, and the flag if nothing is left
    say: str = ""
    place: Place | None = None
    program: str = ""
    instead: str = ""  # a flag to put there

    def sentence(self) -> str:
        what = f"'{self.item}' in {self.flag}" if self.item else self.flag
        return self.say or f"Remove {what}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.commands import edit_command, remove_flag

        return edit_command(
            tree, self.place, remove_flag, self.program, self.flag, self.item, self.instead
        )


class AddPaths(NamedTuple):
    """Hand a command the files that it misses. They are known once every file is assessed."""

    say: str = ""
    place: Place | None = None
    program: str = ""
    paths: tuple[str, ...] = ()

    def sentence(self) -> str:
        return self.say or "Add the missed paths to the command."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.commands import add_paths, edit_command

        return edit_command(tree, self.place, add_paths, self.program, self.paths)


class SetKey(NamedTuple):
    """In YAML, TOML, JSON or INI. Tables that are missing on the way are made."""

    file: str
    keys: tuple[Key, ...]
    value: Hashable  # a tuple stands for a list
    say: str = ""

    def sentence(self) -> str:
        value = str(self.value).lower() if isinstance(self.value, bool) else self.value
        return self.say or f"Set {self.keys[-1]} to {value} in {self.file}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.values import edit_file, set_key

        return edit_file(tree, self.file, set_key, self.keys, self.value)


class RemoveKey(NamedTuple):
    file: str
    keys: tuple[Key, ...]
    say: str = ""

    def sentence(self) -> str:
        return self.say or f"Remove {self.keys[-1]}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.values import edit_file, remove_key

        return edit_file(tree, self.file, remove_key, self.keys)


class AddItem(NamedTuple):
    """To a list, which is made if it is missing. In INI, to a value with commas or lines."""

    file: str
    keys: tuple[Key, ...]
    item: str
    say: str = ""

    def sentence(self) -> str:
        return self.say or f"Add {self.item} to {self.keys[-1]}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.values import add_item, edit_file

        return edit_file(tree, self.file, add_item, self.keys, self.item)


class RemoveItem(NamedTuple):
    file: str
    keys: tuple[Key, ...]
    item: str
    say: str = ""

    def sentence(self) -> str:
        return self.say or f"Remove '{self.item}' in {self.keys[-1]}."

    def apply(self, tree: Tree) -> Changes:
        from harness.formats.edit.values import edit_file, remove_item

        return edit_file(tree, self.file, remove_item, self.keys, self.item)


Remedy = (
    Advice
    | RemoveText
    | ReplaceText
    | AddFlag
    | RemoveFlag
    | AddPaths
    | SetKey
    | RemoveKey
    | AddItem
    | RemoveItem
)
Fix = Remedy | str  # a bare sentence is short for Advice


def remedy_of(fix: Fix) -> Remedy:
    return Advice(fix) if isinstance(fix, str) else fix


def placed(fix: Fix, place: Place, program: str = "") -> Fix:
    """With the command that it concerns, unless it names one."""
    if isinstance(fix, AddFlag | RemoveFlag | AddPaths) and not fix.place:
        return fix._replace(place=place, program=program)
    return fix
