"""Where the things are defined that a document may name."""

from harness.text.regex import lazy

# Its last group is the name.
DEFINITION = lazy(
    r"[ \t]*(?:(?:export|default|declare|abstract|async|public|static|unsafe|pub(?:\(\w+\))?) )*"
    r"(?:def (?:self\.)?|(?:class|function\*?|fn|struct|enum|trait|interface|type|module) "
    r"|func (?:\([^)]*\) )?)(\w+)"
    r"|(?:export |pub )?(?:const|var|static) (\w+)|([A-Z][A-Z0-9_]+) *(?::[^=]+)?= "
)
# For each runner, the names of the files that define its tasks.
TASK_FILES = {
    "make": r"(?:GNU)?[Mm]akefile.*|.*\.(?:mk|make)",
    "just": r"(?i:\.?justfile)|.*\.just",
    "npm": r"package\.json",
    "tox": r"tox\.(?:ini|toml)|pyproject\.toml|setup\.cfg",
    "nox": r"noxfile\.py",
}
