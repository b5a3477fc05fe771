"""Print the script that completes harness's commands and options in a shell.

  harness completion bash > ~/.local/share/bash-completion/completions/harness
  harness completion zsh > "${fpath[1]}/_harness"
  harness completion fish > ~/.config/fish/completions/harness.fish

Run it again after an upgrade.
"""

import argparse

import shtab

from harness.cli import COMMANDS, output, parser_for


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"))


def run(args: argparse.Namespace) -> int:
    output.write(shtab.complete(parser_for(list(COMMANDS)), args.shell))
    return 0
