"""cargo xtask: the commands that one subcommand of the repository's own Rust program starts."""

import re
from typing import Any

from harness.errors import Place, Unreadable
from harness.repo.tree import ancestors, join
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import folder_of
from harness.trace.context import Context
from harness.trace.runners.common import Budget, as_program
from harness.trace.runners.xtask.crate import Crate, Item, child, dashed, read_crate, text
from harness.trace.runners.xtask.values import Abort, Result, Struct
from harness.trace.runners.xtask.walk import Frame

_CARGO = {"-p", "--package", "--bin", "--manifest-path", "--features", "--profile", "--target-dir"}
_PASSES_FAILURE_ON = r"fn main\(\) ->|exit\((?!0\))|\b(try_main|run)\(\w*\)\.(unwrap|expect)"


def run(context: Context, words: list[str]) -> int | None:
    """`words` follow `cargo run`."""
    call = Arguments(words, _CARGO, stop=True)
    manifests = (path for path in context.tree.files if path.endswith("xtask/Cargo.toml"))
    near = {join(folder, "xtask/Cargo.toml") for folder in ancestors(context.cwd)}
    if not call.operands or not (path := min(manifests, key=lambda p: p not in near, default="")):
        return None
    crate = read_crate(context.tree, folder_of(path))
    command, *args = call.operands
    arms = crate.arms(command)
    try:
        if len(arms) != 1 or not re.search(_PASSES_FAILURE_ON, crate.source):
            raise Unreadable(Place(path), f"which code runs for `{command}` cannot be told")
        status = _run_arm(context, crate, arms[0], args)
    except Unreadable as error:
        status = context.via(error.place).opaque(f"{error}.", _mentions(crate))
    return status or as_program(context, ["cargo", "xtask", *call.operands])


def _run_arm(context: Context, crate: Crate, arm: Item, args: list[str]) -> int:
    pattern = text(arm.node, "pattern")
    names: dict[str, Any] = {}
    if found := re.search(r"::(\w+) *(?:\((?:mut |ref )?(\w+)\)|\{)", pattern):
        variant = text(crate.variants[found[1]], "body") if found[1] in crate.variants else ""
        kind = re.sub(r".*::|\W", "", variant) if found[2] else ""
        fields = _options(
            text(crate.structs[kind], "body") if kind in crate.structs else variant, args
        )
        names = {found[2]: Struct(kind, fields)} if found[2] else fields
    frame = Frame(context, crate, arm.path, names, Budget())
    try:
        value = frame.result(child(arm.node, "value"))
    except Abort as abort:
        return abort.status
    return int(isinstance(value, Result) and bool(value.status))


def _options(declared: str, args: list[str]) -> dict[str, Any]:
    """A bool field is the flag with its name. A short flag may be any of them."""
    unsure = any(COMPUTED in word or re.match(r"-\w", word) for word in args)
    flags = re.findall(r"(\w+): bool\b", declared)
    return {name: f"--{dashed(name)}" in args or (unsure and COMPUTED) for name in flags}


def _mentions(crate: Crate) -> str:
    """Each string of the crate, also as a subcommand of cargo."""
    found = set(re.findall(r'"([a-z][\w -]*)', crate.source))
    return "\n".join(f"{each}\ncargo {each}" for each in sorted(found))
