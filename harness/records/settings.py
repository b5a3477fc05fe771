"""The optional `.harness/config.yaml`.

To add a setting, give Settings a field with its default, and READERS a line of the same name.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from harness.errors import InvalidInput, Unreadable
from harness.formats.documents import read_yaml
from harness.formats.fields import Fields
from harness.records.guard import STANDARD, Guard, read_guard
from harness.records.metrics import Thresholds, read_thresholds
from harness.repo.tree import Tree

SETTINGS_FILE = ".harness/config.yaml"

Reader = Callable[[Fields, str], Any]


class Settings(NamedTuple):
    command_timeout: float = 300  # seconds for one run of a `command` check
    scan_timeout: float = 10  # seconds for one built-in check on one file
    model: str = ""  # HARNESS_MODEL wins over this
    small_model: str = ""  # for summaries, and for naming the files that a command touches
    context_tokens: int = 150_000  # beyond this, an agent goes on in a fresh conversation
    agent_steps: int = 0  # model calls in one agent's run; 0 leaves each agent its own limit
    agent_tokens: int = 2_000_000  # for all the agents of one command
    agent_seconds: float = 900  # for all the agents of one command
    require_agents: bool = False  # an agent constraint that was not evaluated fails
    verify: str = ""  # the command that a fix must pass
    notes: str = "notes"  # the folder that `digest` reads
    thresholds: Thresholds = Thresholds()  # what `tune` holds each agent to
    restricted_agents: tuple[str, ...] = ()  # only a person changes their prompts
    max_open_pulls: int = 3  # of the bot's proposals, at one time
    trusted_bots: tuple[str, ...] = ()  # whose words become lessons, like a writer's
    builtin_gc_rules: bool = False  # they run beside the declared ones, not only without any
    guard: Guard = STANDARD  # which kinds of change fail a pull request


def number(least: float, most: float, *, whole: bool = False) -> Reader:
    return lambda fields, key: fields.number(key, least, most, whole=whole)


# Fields.code, Fields.texts and Fields.flag are readers too.
READERS: dict[str, Reader] = {
    "command_timeout": number(0.1, 21_600),
    "scan_timeout": number(0.1, 3_600),
    "model": Fields.code,
    "small_model": Fields.code,
    "context_tokens": number(1_000, 10_000_000, whole=True),
    "agent_steps": number(1, 10_000, whole=True),
    "agent_tokens": number(1, 1_000_000_000, whole=True),
    "agent_seconds": number(0.1, 21_600),
    "require_agents": Fields.flag,
    "verify": Fields.command,
    "notes": Fields.code,
    "thresholds": read_thresholds,
    "restricted_agents": lambda fields, key: fields.texts(key, ","),
    "max_open_pulls": number(0, 100, whole=True),
    "trusted_bots": lambda fields, key: fields.texts(key, ","),
    "builtin_gc_rules": Fields.flag,
    "guard": read_guard,
}


def load_settings(tree: Tree) -> Settings:
    """The defaults, where there is no file. Raises InvalidInput with every fault."""
    settings, faults = read_settings(tree)
    if faults:
        raise InvalidInput(faults)
    return settings


def read_settings(tree: Tree) -> tuple[Settings, list[Unreadable]]:
    """What could be read, and the faults."""
    try:
        document = read_yaml(tree, settings_file(tree))
    except Unreadable as error:
        return Settings(), [error]
    if document is None:
        return Settings(), []
    faults: list[Unreadable] = []
    fields = Fields(document, ("format", *READERS), faults)
    fields.check_format()
    values = {key: read(fields, key) for key, read in READERS.items() if fields.has(key)}
    return Settings(**values), sorted(faults, key=lambda fault: fault.place)


def settings_file(tree: Tree) -> str:
    other = ".harness/config.yml"
    return other if other in tree and SETTINGS_FILE not in tree else SETTINGS_FILE
