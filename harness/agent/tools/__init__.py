"""The agents' tools, by name."""

from harness.agent.tools.base import Tool
from harness.agent.tools.files import Edit, Read, Write
from harness.agent.tools.planning import Skill, Task, Todo
from harness.agent.tools.running import RunCommand
from harness.agent.tools.search import Glob, Grep, List

TOOLS: dict[str, type[Tool]] = {
    "read": Read,
    "grep": Grep,
    "glob": Glob,
    "list": List,
    "edit": Edit,
    "write": Write,
    "run": RunCommand,
    "todo": Todo,
    "task": Task,
    "skill": Skill,
}
