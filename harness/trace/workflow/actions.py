"""Published actions that stand for a tool, acted out with the defaults of their action.yml."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from harness.formats.globs import glob
from harness.repo.tree import inside, join
from harness.tools.base import COMPUTED, Answer, Reaction
from harness.trace.context import Context
from harness.trace.workflow import reviewdog
from harness.trace.workflow.action_inputs import Inputs

Action = Callable[[Context, Inputs], int]


def stand_in(context: Context, name: str, inputs: Mapping[str, str]) -> int | None:
    """Act out the action `owner/repo[/path]` and give its status; None when it is not known."""
    given = Inputs(context, inputs)
    if name.startswith("docker://"):
        return _image(context, name.removeprefix("docker://"), given)
    if name.startswith(BUNDLES):
        return _bundle(context)
    if (linter := name.removeprefix("reviewdog/action-")) in reviewdog.LINTERS:
        return reviewdog.review(context, linter, given)
    if name in HELPERS:
        return 0
    if name in WRAPPERS:
        return _wrapped(context, given, *WRAPPERS[name])
    return ACTIONS[name](context, given) if name in ACTIONS else None


def _bundle(context: Context) -> int:
    return context.opaque("This action picks its own linters and settings at run time.")


def _image(context: Context, reference: str, inputs: Inputs) -> int | None:
    image, _, tag = reference.partition("@")[0].partition(":")
    image = image.removeprefix("ghcr.io/").removeprefix("docker.io/")
    if image.startswith(BUNDLES):
        return _bundle(context)
    if image not in IMAGES:
        return None
    entry = inputs.words("entrypoint") or IMAGES[image].split()
    version = tag.lstrip("v") if tag.lstrip("v")[:1].isdigit() else ""
    argv = entry + inputs.words("args")
    return context.but(version=version).run(argv) if argv else 0


def _wrapped(context: Context, inputs: Inputs, names: Sequence[str], options: str) -> int:
    status = 0
    for script in filter(None, map(inputs.text, names)):
        inner = inputs.context()
        status = status or inner.shell(script, context.place, options=options, lines=False)
    if inputs.on("continue-on-error"):
        return _excused(context, status, "continue_on_error")
    return status


def _excused(context: Context, status: int, name: str) -> int:
    why = f"The input `{name}` makes the action pass despite findings."
    return context.swallow(status, context.place, why, f"Remove `{name}` from `with:`.")


def _plain(command: str, *arguments: tuple[str, str]) -> Action:
    """An action that appends some inputs, each with a default, to a fixed command."""

    def act(context: Context, inputs: Inputs) -> int:
        given = (inputs.words(*names.split(), default=default) for names, default in arguments)
        return inputs.context().run([*command.split(), *(w for words in given for w in words)])

    return act


def _unless(name: str, action: Action) -> Action:
    """An action that only installs its tool when this input is true."""
    return lambda context, inputs: 0 if inputs.on(name) else action(context, inputs)


def _pyright(context: Context, inputs: Inputs) -> int:
    options = [*inputs.option("--project", "project"), *inputs.option("--level", "level")]
    options += [*inputs.option("--verifytypes", "verify-types")]
    options += inputs.flag("--warnings", "warnings")
    return inputs.context().run(["pyright", *options, *inputs.words("extra-args")])


def _codespell(context: Context, inputs: Inputs) -> int:
    options = [*inputs.option("--skip", "skip"), *inputs.option("--config", "config")]
    options += ["--check-hidden"] if inputs.text("check-hidden") else []
    status = context.run(["codespell", *options, *inputs.words("path")])
    # Any value counts, `false` included.
    return _excused(context, status, "only_warn") if inputs.text("only-warn") else status


def _typos(context: Context, inputs: Inputs) -> int:
    options = [*inputs.flag("--isolated", "isolated"), *inputs.option("--config", "config")]
    options += inputs.flag("--write-changes", "write-changes")
    options += inputs.flag("--force-exclude", "force-exclude")
    return context.run(["typos", *options, *inputs.words("files")])


def _yamllint(context: Context, inputs: Inputs) -> int:
    options = [*inputs.option("-c", "config-file"), *inputs.option("-d", "config-data")]
    options += inputs.flag("--strict", "strict")
    return context.run(["yamllint", *options, *(inputs.words("file-or-dir") or ["."])])


def _bandit(context: Context, inputs: Inputs) -> int:
    status = context.run(["bandit", "-r", *inputs.words("targets", default=".")])
    why = "Bandit's action only uploads its findings as SARIF."
    return context.swallow(status, context.place, why, "Run `bandit -r` in a step of its own.")


def _golangci(context: Context, inputs: Inputs) -> int:
    inner = inputs.context()
    folders = ["."]
    if "automatic-module-directories" in inputs.text("experimental"):
        modules = [path for path in context.tree.under(inner.cwd) if path.endswith("go.mod")]
        folders = ["//" + path.removesuffix("go.mod") for path in modules]
    argv = ["golangci-lint", "run", *inputs.words("args")]
    return max((inner.cd(folder).run(argv) for folder in folders), default=0)


def _govulncheck(context: Context, inputs: Inputs) -> int:
    packages = inputs.words("go-package", default="./...")
    options = inputs.option("-format", "output-format")
    return inputs.context().run(["govulncheck", *options, *packages])


def _zizmor(context: Context, inputs: Inputs) -> int:
    options = ["--format=sarif"] if inputs.on("advanced-security", True) else []
    for name in ("persona", "min-severity", "min-confidence", "config"):
        options += inputs.option(f"--{name}", name)
    return inputs.context().run(["zizmor", *options, *inputs.words("inputs", default=".")])


def _markdownlint_cli2(context: Context, inputs: Inputs) -> int:
    globs = inputs.text("globs", default="*.{md,markdown}").split(inputs.text("separator") or "\n")
    options = [*inputs.option("--config", "config"), *inputs.flag("--fix", "fix")]
    return context.run(["markdownlint-cli2", *options, *filter(None, map(str.strip, globs))])


def _markdownlint_cli(context: Context, inputs: Inputs) -> int:
    options = inputs.option("--config", "config-file", "config")
    options += [f"--ignore={path}" for path in inputs.words("ignore-files", "ignore")]
    options += [*inputs.option("--ignore-path", "ignore-path"), *inputs.flag("--dot", "dot")]
    return context.run(["markdownlint", *options, *inputs.words("files", "args")])


def _shellcheck(context: Context, inputs: Inputs) -> int:
    folder = join("", inputs.text("scandir") or ".") or ""
    paths = [word.rstrip("/") for word in inputs.words("ignore-paths") + inputs.words("ignore")]
    patterns = [form for path in paths for form in (f"*./{path}/*", f"*/{path}/*", path)]
    patterns += [f"*/{name}" for name in inputs.words("ignore-names")]

    def held_back(path: str) -> Answer | None:
        if COMPUTED in folder + "".join(patterns):
            why = "The action's files are computed at run time."
            return Answer(Reaction.UNKNOWN, why, "Write the paths out under `with:`.")
        ignored = any(glob(p, star_crosses=True).fullmatch(f"./{path}") for p in patterns)
        if inside(path, folder) and not ignored and not path.endswith(".bats"):
            return None
        why = "The action's `scandir`, `ignore_paths` or `ignore_names` leaves the file out."
        return Answer(Reaction.SKIPS, why, "Widen those inputs.")

    return context.but(handed=held_back).run(["shellcheck", *inputs.option("-S", "severity")])


def _actionlint(context: Context, inputs: Inputs) -> int:
    files = inputs.text("files").replace(",", " ").split()
    status = inputs.context().run(["actionlint", *inputs.words("flags"), *files])
    return (
        status if inputs.on("fail-on-error", True) else _excused(context, status, "fail-on-error")
    )


def _prettier(context: Context, inputs: Inputs) -> int:
    options = inputs.words("prettier-options", default="--write **/*.js")
    before = context.rewrites
    status = inputs.context("prettier-version").run(["prettier", *options])
    if inputs.on("dry"):
        return int(bool(status) or context.rewrites > before)
    why = "Without `dry`, this action commits its repairs and passes."
    return context.swallow(status, context.place, why, "Add `dry: true` under `with:`.")


def _cargo(context: Context, inputs: Inputs, command: str = "") -> int:
    words = command.split() or inputs.words("command")
    words += inputs.option("--manifest-path", "manifest-path")
    return inputs.context().run(["cargo", *words, *inputs.words("args")])


def _rust_toolchain(context: Context, inputs: Inputs) -> int:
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

# These name a tool, but only install it, prepare for it or carry its output.
HELPERS = (
    "actions-rs/toolchain",
    "baptiste0928/cargo-install",
    "biomejs/setup-biome",
    "dtolnay/rust-toolchain",
    "github/codeql-action/autobuild",
    "github/codeql-action/init",
    "github/codeql-action/upload-sarif",
    "reviewdog/action-setup",
    "taiki-e/install-action",
)

# image: its entry point
IMAGES = {
    "astral-sh/ruff": "ruff",
    "davidanson/markdownlint-cli2": "markdownlint-cli2",
    "gitleaks/gitleaks": "gitleaks",
    "golangci/golangci-lint": "",
    "igorshubovych/markdownlint-cli": "markdownlint",
    "koalaman/shellcheck": "shellcheck",
    "koalaman/shellcheck-alpine": "",
    "pyfound/black": "",
    "rhysd/actionlint": "actionlint",
    "zizmorcore/zizmor": "zizmor",
    "zricethezav/gitleaks": "gitleaks",
}

# action: (the inputs that it runs as scripts, its shell's flags)
WRAPPERS = {
    "codspeedhq/action": (("run",), ""),
    "coactions/setup-xvfb": (("run",), "-e"),
    "gabrielbb/xvfb-action": (("run",), "-e"),
    "nick-fields/retry": (("command",), ""),
    "nick-invision/retry": (("command",), ""),
    "paambaati/codeclimate-action": (("coveragecommand",), ""),
    "reactivecircus/android-emulator-runner": (("script",), "-e"),
    "uraimo/run-on-arch-action": (("run",), "-e"),
    "wandalen/wretry.action": (("command",), "-e"),
}

_RUFF = _plain("ruff", ("args", "check"), ("src", "."))
_ISORT = _plain("isort", ("configuration", "--check-only --diff"), ("sort-paths sortpaths", "."))
_GITLEAKS = _plain("gitleaks detect --exit-code=2")
ACTIONS: dict[str, Action] = {
    "actions-rs/cargo": _cargo,
    "actions-rs/clippy-check": partial(_cargo, command="clippy"),
    "actions-rust-lang/rustfmt": partial(_cargo, command="fmt --all --check"),
    "actions-rust-lang/setup-rust-toolchain": _rust_toolchain,
    "actionsx/prettier": _plain("prettier", ("args", "")),
    "articulate/actions-markdownlint": _markdownlint_cli,
    "astral-sh/ruff-action": _RUFF,
    "avto-dev/markdown-lint": _markdownlint_cli,
    "chartboost/ruff-action": _RUFF,
    "clechasseur/rs-cargo": _cargo,
    "clechasseur/rs-clippy-check": partial(_cargo, command="clippy"),
    "codespell-project/actions-codespell": _codespell,
    "crate-ci/typos": _typos,
    "creyd/prettier_action": _prettier,
    "davidanson/markdownlint-cli2-action": _markdownlint_cli2,
    "github/codeql-action/analyze": _plain("codeql database analyze"),
    "gitleaks/gitleaks-action": _GITLEAKS,
    "golang/govulncheck-action": _govulncheck,
    "golangci/golangci-lint-action": _unless("install-only", _golangci),
    "ibiqlik/action-yamllint": _yamllint,
    "isort/isort-action": _ISORT,
    "j178/prek-action": _unless("install-only", _plain("prek run", ("extra-args", "--all-files"))),
    "jakebailey/pyright-action": _pyright,
    "jamescurtin/isort-action": _ISORT,
    "ludeeus/action-shellcheck": _shellcheck,
    "nosborn/github-action-markdown-cli": _markdownlint_cli,
    "pre-commit/action": _plain("pre-commit run", ("extra-args", "--all-files")),
    "psf/black": _plain("black", ("options", "--check --diff"), ("src", ".")),
    "py-actions/flake8": _plain("flake8", ("args", ""), ("path", ".")),
    "pycqa/bandit-action": _bandit,
    "raven-actions/actionlint": _actionlint,
    "rhysd/actionlint": _plain("actionlint", ("args", "")),
    "tox-dev/action-pre-commit-uv": _plain("pre-commit run", ("extra-args", "--all-files")),
    "zizmorcore/zizmor-action": _zizmor,
    "zricethezav/gitleaks-action": _GITLEAKS,
}
