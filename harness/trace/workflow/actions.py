"""Published actions that stand for a tool, acted out with the defaults of their action.yml."""

import shlex
from collections.abc import Callable, Mapping

from harness.formats.globs import glob
from harness.repo.tree import Tree, inside, join
from harness.tools.base import COMPUTED, Answer, skips, unknown
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.workflow import reviewdog
from harness.trace.workflow.action_inputs import Inputs


def has_stand_in(tree: Tree, name: str) -> bool:
    image = _image_name(name.removeprefix("docker://"))
    described = f"docker://{image}" if name.startswith("docker://") else name
    coded = name in ACTIONS or name in WRAPPERS or image.startswith(BUNDLES)
    return coded or specs(tree).action(described) is not None


def stand_in(context: Context, uses: str, inputs: Mapping[str, str]) -> int | None:
    """Act out the action `owner/repo[/path]@ref` and give its status; None when it is not known."""
    name, _, ref = uses.lower().partition("@")
    given = Inputs(context, inputs)
    if name.startswith("docker://"):
        return _image(context, name.removeprefix("docker://"), given)
    # A spec may have another line for one major version, under `owner/repo@v1`.
    if (line := specs(context.tree).action(f"{name}@{ref.partition('.')[0]}")) is None:
        line = specs(context.tree).action(name)
    if name in ACTIONS:
        return ACTIONS[name](context, given, line or "")
    if line is not None:
        is_reviewed = name.startswith(reviewdog.PREFIX)
        return reviewdog.review(context, name, given, line) if is_reviewed else given.run(line)
    if name in WRAPPERS:
        return _wrapped(context, given, *WRAPPERS[name])
    return _bundle(context) if name.startswith(BUNDLES) else None


def _bundle(context: Context) -> int:
    return context.opaque("This action picks its own linters and settings at run time.")


def _image_name(reference: str) -> str:
    image = reference.partition("@")[0].partition(":")[0]
    return image.removeprefix("ghcr.io/").removeprefix("docker.io/")


def _image(context: Context, reference: str, inputs: Inputs) -> int | None:
    image, tag = _image_name(reference), reference.partition("@")[0].partition(":")[2]
    if image.startswith(BUNDLES):
        return _bundle(context)
    if (line := specs(context.tree).action(f"docker://{image}")) is None:
        return None
    entry = inputs.words("entrypoint") or line.split()
    version = tag.lstrip("v") if tag.lstrip("v")[:1].isdigit() else ""
    argv = entry + inputs.words("args")
    return context.but(version=version).run(argv) if argv else 0


def _wrapped(context: Context, inputs: Inputs, name: str, options: str) -> int:
    inner, script = inputs.context(inputs.folder), inputs.text(name)
    status = inner.shell(script, context.place, options=options, lines=False) if script else 0
    if inputs.on("continue-on-error"):
        return _excused(context, status, "continue_on_error")
    return status


def _excused(context: Context, status: int, name: str) -> int:
    why = f"The input `{name}` makes the action pass despite findings."
    return context.swallow(status, context.place, why, f"Remove `{name}` from `with:`.")


def _prek(context: Context, inputs: Inputs, line: str) -> int:
    return 0 if inputs.on("install-only") else inputs.run(line)


def _codespell(context: Context, inputs: Inputs, line: str) -> int:
    # Any value of these two counts, `false` included.
    status = inputs.run(line + " --check-hidden" * bool(inputs.text("check-hidden")))
    return _excused(context, status, "only_warn") if inputs.text("only-warn") else status


def _bandit(context: Context, inputs: Inputs, line: str) -> int:
    why = "Bandit's action only uploads its findings as SARIF."
    fix = "Run `bandit -r` in a step of its own."
    return context.swallow(inputs.run(line), context.place, why, fix)


def _golangci(context: Context, inputs: Inputs, line: str) -> int:
    if inputs.on("install-only"):
        return 0
    inner = inputs.context(inputs.folder)
    folders = ["."]
    if "automatic-module-directories" in inputs.text("experimental"):
        modules = [path for path in context.tree.under(inner.cwd) if path.endswith("go.mod")]
        folders = ["//" + path.removesuffix("go.mod") for path in modules]
    argv = inputs.command(line)
    return max((inner.cd(folder).run(argv) for folder in folders), default=0)


def _markdownlint_cli2(context: Context, inputs: Inputs, line: str) -> int:
    globs = inputs.text("globs", default="*.{md,markdown}").split(inputs.text("separator") or "\n")
    return context.run([*inputs.command(line), *filter(None, map(str.strip, globs))])


def _shellcheck(context: Context, inputs: Inputs, line: str) -> int:
    folder = join("", inputs.text("scandir") or ".") or ""
    paths = [word.rstrip("/") for word in inputs.words("ignore-paths") + inputs.words("ignore")]
    patterns = [form for path in paths for form in (f"*./{path}/*", f"*/{path}/*", path)]
    patterns += [f"*/{name}" for name in inputs.words("ignore-names")]

    def held_back(path: str) -> Answer | None:
        if COMPUTED in folder + "".join(patterns):
            why = "The action's files are computed at run time."
            return unknown(why, "Write the paths out under `with:`.")
        ignored = any(glob(p, star_crosses=True).fullmatch(f"./{path}") for p in patterns)
        if inside(path, folder) and not ignored and not path.endswith(".bats"):
            return None
        why = "The action's `scandir`, `ignore_paths` or `ignore_names` leaves the file out."
        return skips(why, "Widen those inputs.")

    return context.but(handed=held_back).run(inputs.command(line))


def _actionlint(context: Context, inputs: Inputs, line: str) -> int:
    status = inputs.run(line)
    fails = inputs.on("fail-on-error", True)
    return status if fails else _excused(context, status, "fail-on-error")


def _prettier(context: Context, inputs: Inputs, line: str) -> int:
    before = context.rewrites
    status = inputs.run(line, "prettier-version")
    if inputs.on("dry"):
        return int(bool(status) or context.rewrites > before)
    why = "Without `dry`, this action commits its repairs and passes."
    return context.swallow(status, context.place, why, "Add `dry: true` under `with:`.")


def _rust_toolchain(context: Context, inputs: Inputs, line: str) -> int:
    """It runs no check, but makes later clippy steps fail on warnings."""
    flags = inputs.text("rustflags", default="-D warnings")
    if not flags or "RUSTFLAGS" in context.env:
        return 0
    script = f'echo {shlex.quote("RUSTFLAGS=" + flags)} >> "$GITHUB_ENV"'
    return context.shell(script, context.place, lines=False)


BUNDLES = (
    "super-linter/super-linter",
    "github/super-linter",
    "oxsecurity/megalinter",
    "megalinter/megalinter",
    "nvuillam/mega-linter",
    "trunk-io/trunk-action",
    "wearerequired/lint-action",
)

# action: (the input that it runs as a script, its shell and flags; with no name, sh)
WRAPPERS = {
    "codspeedhq/action": ("run", "bash"),
    "coactions/setup-xvfb": ("run", "-e"),
    "gabrielbb/xvfb-action": ("run", "-e"),
    "nick-fields/retry": ("command", "bash"),
    "nick-invision/retry": ("command", "bash"),
    "paambaati/codeclimate-action": ("coveragecommand", ""),
    "reactivecircus/android-emulator-runner": ("script", "-e"),
    "uraimo/run-on-arch-action": ("run", "bash -e"),
    "wandalen/wretry.action": ("command", "-e"),
}

# These do more than run the line that a spec gives for them.
ACTIONS: dict[str, Callable[[Context, Inputs, str], int]] = {
    "actions-rust-lang/setup-rust-toolchain": _rust_toolchain,
    "codespell-project/actions-codespell": _codespell,
    "creyd/prettier_action": _prettier,
    "davidanson/markdownlint-cli2-action": _markdownlint_cli2,
    "golangci/golangci-lint-action": _golangci,
    "j178/prek-action": _prek,
    "ludeeus/action-shellcheck": _shellcheck,
    "pycqa/bandit-action": _bandit,
    "raven-actions/actionlint": _actionlint,
}
