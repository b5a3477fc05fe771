import json
import random
import shlex

import pytest

from harness.agent.commands import uses_shell
from harness.agent.permissions import PERMISSIONS_FILE, Gate, Rule, repository_rules
from harness.errors import HarnessError

RULES = {
    "format": 1,
    "allow": {"write": ["src/**"], "run": ["git", "npm run test*"]},
    "ask": {"write": ["src/db/"], "run": ["git\xa0commit"]},
    "deny": {"write": "src/db/keys.py"},
}


def test_deny_beats_ask_beats_allow_and_the_rest_asks(repo):
    repo.write({PERMISSIONS_FILE: json.dumps(RULES, indent="\t")})
    gate = Gate([Rule("allow", "write", ("src/db/keys.py",)), *repository_rules(repo.tree())])
    paths = {"src/a.py": "allow", "src/db/a.py": "ask", "src/db/KEYS.py": "deny", "b.py": "ask"}
    assert {path: gate.path("write", path).effect for path in paths} == paths
    commands = {
        "git status": "allow",
        "npm run test:unit": "allow",
        "./git status": "ask",
        "gitk": "ask",
        "npm run": "ask",
        "git -C . commit": "ask",
        "env /usr/bin/git -C . push": "deny",
    }
    assert {line: gate.command(line.split()).effect for line in commands} == commands


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"deny": {,}}', ":2: it is not valid JSON"),
        ('{\n"denny": {}}', ":2: unknown key 'denny'. Did you mean 'deny'?"),
        ('{"deny": {"run": ["a"]},\n"deny": {}}', ":2: the key 'deny' is written twice"),
        ('{"deny": ["a"]}', ":1: 'deny' must be a mapping"),
        ('{"deny": {"read": [true]}}', ":1: 'read' needs text"),
        ('{"deny": {"run": ["a \'"]}}', "a quote that is not closed"),
        ('{"format": 2}', "Upgrade harness"),
        ("[]", "must be a mapping"),
    ],
)
def test_a_faulty_file_is_named(repo, text, message):
    repo.write({PERMISSIONS_FILE: text})
    with pytest.raises(HarnessError) as error:
        repository_rules(repo.tree())
    assert str(error.value).startswith(PERMISSIONS_FILE) and message in str(error.value)


def test_quoted_words_are_never_taken_for_shell_syntax_and_a_chain_always_is():
    pick = random.Random(4)
    for _ in range(500):
        line = shlex.join("".join(pick.choices("a ;&|'\"\\$(\n", k=6)) for _ in range(3))
        assert not uses_shell(line)
        assert uses_shell(f"{line}{pick.choice([';', ' && ', '|', ' >'])}{line}")


def test_an_emoji_as_json_escapes_it_is_read(repo):
    repo.write({".harness/permissions.json": json.dumps({"deny": {"read": ["\U0001f511/"]}})})
    assert repository_rules(repo.tree())[0].patterns == ("\U0001f511/",)
