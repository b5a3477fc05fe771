"""The kinds of option that several commands have."""

from argparse import _ActionsContainer as Options  # a parser, or a group of its options


def add_flag(parser: Options, name: str, about: str) -> None:
    parser.add_argument(name, action="store_true", help=about)


def add_fetch(parser: Options) -> None:
    add_flag(parser, "--fetch", "read the workflows and actions of other repositories, with git")


def add_source(parser: Options) -> None:
    about = "where the workflows install harness from; default: where this copy came from"
    parser.add_argument("--source", metavar="URL", help=about)


def add_list(parser: Options, name: str, metavar: str, about: str | None = None) -> None:
    parser.add_argument(name, metavar=metavar, nargs="+", action="extend", help=about)


def add_format(parser: Options, *others: str) -> None:
    parser.add_argument("--format", choices=("text", "json", "markdown", *others), default="text")
