"""The gate's rules: deny, then ask, then allow. What matches nothing asks."""

import json
import posixpath
import shlex
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from harness.agent.commands import inner_commands, is_destructive
from harness.errors import InvalidInput, Place, Unreadable
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields
from harness.formats.globs import path_selector
from harness.repo.tree import Tree, per_tree

PERMISSIONS_FILE = ".harness/permissions.json"

Effect = Literal["deny", "ask", "allow"]
Action = Literal["read", "write", "run"]
EFFECTS: tuple[Effect, ...] = ("deny", "ask", "allow")  # strictest first
ACTIONS: tuple[Action, ...] = ("read", "write", "run")


class Rule(NamedTuple):
    effect: Effect
    action: Action
    patterns: tuple[str, ...]  # paths in gitignore style, or the first words of commands
    source: str = "the agent's defaults"


class Decision(NamedTuple):
    effect: Effect
    why: str


_SECRET_FILES = (".env", ".env.*", "!.env.example", "!.env.sample", "*.pem", "*.key", ".netrc")
_SSH_KEYS = ("id_rsa", "id_ecdsa", "id_ed25519")
_ALWAYS = (
    Rule("deny", "read", (*_SECRET_FILES, *_SSH_KEYS), "a built-in rule"),
    Rule("deny", "read", (".git",), "a built-in rule"),
    Rule("deny", "write", (".git", f"/{PERMISSIONS_FILE}"), "a built-in rule"),
    Rule("deny", "run", ("sudo", "su", "doas", "git push", "git clean"), "a built-in rule"),
)


def strictest(decisions: Iterable[Decision]) -> Decision:
    return min(decisions, key=lambda decision: EFFECTS.index(decision.effect))


class Gate:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = [
            (rule, path_selector(_folded(rule, rule.patterns) if rule.action != "run" else ()))
            for rule in sorted((*_ALWAYS, *rules), key=lambda rule: EFFECTS.index(rule.effect))
        ]

    def path(self, action: Action, path: str) -> Decision:
        """`path` is relative to the repository's root."""
        for rule, selects in self._rules:
            if rule.action == action and selects(*_folded(rule, [path])):
                return Decision(rule.effect, f"{rule.source} says {rule.effect}: {action} {path}")
        return Decision("ask", f"no rule allows this: {action} {path}")

    def readable(self, *paths: str) -> bool:
        """Whether these files may be shown with no question."""
        return all(self.path("read", path).effect == "allow" for path in paths)

    def command(self, words: Sequence[str]) -> Decision:
        """Allow must fit the command itself; deny and ask also see what it would start."""
        inner = inner_commands(words)
        if any(map(is_destructive, inner)):
            return Decision("deny", "a built-in rule says deny: deleting folders or disks")
        for rule, _ in self._rules:
            for pattern in rule.patterns if rule.action == "run" else ():
                wanted = shlex.split(pattern)
                if rule.effect == "allow":
                    fits = len(words) >= len(wanted) and all(map(fnmatchcase, words, wanted))
                else:
                    fits = any(_mentions(command, wanted) for command in inner)
                if fits:
                    return Decision(rule.effect, f"{rule.source} says {rule.effect}: run {pattern}")
        return Decision("ask", f"no rule allows this: run {shlex.join(words)}")


def _folded(rule: Rule, texts: Iterable[str]) -> list[str]:
    """Some file systems ignore letter case, so rules that forbid do too."""
    return [text if rule.effect == "allow" else text.lower() for text in texts]


def _mentions(words: Sequence[str], wanted: Sequence[str]) -> bool:
    """The same program by any path, with the other words in order: `git -C x push`."""
    rest = iter(words[1:])
    return fnmatchcase(posixpath.basename(words[0]), posixpath.basename(wanted[0])) and all(
        any(fnmatchcase(word, pattern) for word in rest) for pattern in wanted[1:]
    )


@per_tree
def repository_rules(tree: Tree) -> tuple[Rule, ...]:
    """The rules in permissions.json. A faulty file stops the run: a lost deny is not safe."""
    try:
        if (text := tree.read(PERMISSIONS_FILE)) is None:
            return ()
        json.loads(text)
        # JSON is YAML, and that reader knows lines and repeated keys.
        document = YamlDocument(PERMISSIONS_FILE, text.replace("\t", " "))
    except (ValueError, RecursionError) as error:
        place = Place(PERMISSIONS_FILE, getattr(error, "lineno", 1))
        raise Unreadable(place, f"it is not valid JSON: {getattr(error, 'msg', error)}") from None
    faults: list[Unreadable] = []
    top = Fields(document, ("format", *EFFECTS), faults)
    if top.has("format") and str(top.raw("format")) != "1":
        top.fault("format", 'this release reads only "format": 1. Upgrade harness.')
    rules = [
        Rule(effect, action, _patterns(section, action), PERMISSIONS_FILE)
        for effect in EFFECTS
        if (section := top.mapping(effect, ACTIONS))
        for action in ACTIONS
    ]
    if faults:
        raise InvalidInput(sorted(faults, key=lambda fault: fault.place))
    return tuple(rules)


def _patterns(section: Fields, action: Action) -> tuple[str, ...]:
    # A pasted no-break space would leave a deny rule matching nothing.
    patterns = tuple(text.replace("\xa0", " ") for text in section.texts(action))
    for pattern in patterns if action == "run" else ():
        try:
            shlex.split(pattern)
        except ValueError:
            section.fault(action, f"the command '{pattern}' has a quote that is not closed.")
    return patterns
