import subprocess

import pytest

ASK = """
COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
$(complete -p harness | sed -E 's/.*-F ([^ ]+).*/\\1/')
echo "${COMPREPLY[@]}"
"""


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("au", "audit"), ("audit --pro", "--prove"), ("fleet --format h", "html")],
)
def test_bash_completes_commands_options_and_values(repo, typed, offered):
    script = repo.harness("completion", "bash").out + ASK
    command = ["bash", "-c", script, "bash", "harness", *typed.split()]
    assert subprocess.run(command, capture_output=True, text=True).stdout.split() == [offered]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_other_shells_get_every_option(repo, shell):
    assert "allow-weakening" in repo.harness("completion", shell).out
