"""lefthook."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from harness.errors import Place
from harness.formats.documents import Document, as_dict, as_list, as_strings
from harness.repo.tree import Tree, join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.runners.common import (
    COMMITTING,
    Entry,
    add_flag,
    despite_failure,
    never,
    read_data,
    split_words,
    text_values,
)
from harness.trace.runners.staged import GlobFilter

_VALUED = {"--command", "--commands", "--job", "--jobs", "--tag", "--file", "--exclude"}
_FILES = lazy(r"""(["']?)\{(?:staged_files|push_files|all_files|files)\}\1""")
_ENDINGS = ("yml", "yaml", "toml", "json")


def read_config(tree: Tree) -> Document | None:
    names = (f"{stem}lefthook.{end}" for end in _ENDINGS for stem in ("", ".", ".config/"))
    return next((read_data(tree, name) for name in names if name in tree), None)


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _VALUED)
    if arguments.operands[:1] != ["run"] or context.env.get("LEFTHOOK") in ("0", "false"):
        return 0
    name = "".join(arguments.operands[1:2])
    document = read_config(context.tree)
    if document is None:
        return context.broken("There is no lefthook configuration.")
    status = 0
    if document.get("extends") or document.get("remotes"):
        why = "lefthook takes more hooks from other files."
        status = context.via(document.place("extends")).opaque(why)
    elif not isinstance(document.get(name), dict):
        return context.broken(f"{document.path} has no hook '{name}'.")
    if document.get(name, "skip") is True:
        return status
    before = context.rewrites
    inner = context.but(cwd="", handed=None)
    status |= despite_failure(
        _run_job(inner, entry, job, arguments)
        for entry, job in _jobs(Entry(document, (name,)), {})
        if _selected(context, job, document.get(name, "exclude_tags"), arguments)
    )
    strict = document.get(name, "fail_on_changes") in ("always", "ci", True)
    strict = strict or arguments.has("--fail-on-changes")
    return int(bool(status) or (strict and context.rewrites != before))


def _jobs(group: Entry, shared: dict[str, Any]) -> Iterator[tuple[Entry, dict[str, Any]]]:
    for name, job in as_dict(group.get("commands")).items():
        yield group.at("commands", name), {"name": name, **as_dict(job)}
    for name, job in as_dict(group.get("scripts")).items():
        yield group.at("scripts", name), {"name": name, "script": name, **as_dict(job)}
    for index, own in enumerate(as_list(group.get("jobs"))):
        job = {**shared, **as_dict(own)}
        if job.pop("group", None):
            yield from _jobs(group.at("jobs", index, "group"), job)
        else:
            yield group.at("jobs", index), job


def _selected(context: Context, job: dict[str, Any], unwanted: Any, arguments: Arguments) -> bool:
    name, tags = str(job.get("name")), set(as_strings(job.get("tags")))
    excluded = {*as_strings(unwanted), *context.env.get("LEFTHOOK_EXCLUDE", "").split(",")}
    names = arguments.listed("--command", "--commands", "--job", "--jobs")
    wanted_tags = set(arguments.listed("--tag"))
    if job.get("skip") is True or name in excluded or tags & excluded:
        return False
    return (not names or name in names) and (not wanted_tags or bool(tags & wanted_tags))


def _run_job(context: Context, entry: Entry, job: dict[str, Any], arguments: Arguments) -> int:
    document, hook, place = entry.document, entry.keys[0], entry.place()
    inner = context.via(place).with_env(text_values(job.get("env")))
    if "script" in job:
        folder = document.get("source_dir", default=".lefthook")
        runner = split_words(str(job.get("runner", "")), place)
        return inner.run([*runner, f"./{folder}/{hook}/{job['script']}"])
    script, root = str(job.get("run", "")), str(job.get("root", "."))
    for name, value in text_values(document.get("templates")).items():
        script = script.replace(f"{{{name}}}", value)
    if _FILES.search(script):
        inner = inner.but(handed=_files(place, job, join("", root) or ""))
    start = document.text_place(*entry.keys, "run")
    walk = partial(Context.shell, script=_FILES.sub('"$@"', script), place=start)
    staged = "{staged_files}" in script or (hook == "pre-commit" and not _FILES.search(script))
    forced = arguments.has("--all-files", "--file", "--files-from-stdin", "--force", "-f")
    if staged and not forced and COMMITTING not in context.env:
        why = "lefthook skips this job when no files are staged, and CI stages none."
        return never(inner.cd(root), Note(context.place, why, add_flag("--all-files")), walk)
    return walk(inner.cd(root))


def _files(place: Place, job: dict[str, Any], folder: str) -> GlobFilter:
    exclude = job.get("exclude")
    regex, globs = (exclude, ()) if isinstance(exclude, str) else ("", tuple(as_strings(exclude)))
    return GlobFilter(place, tuple(as_strings(job.get("glob"))), globs, regex, folder, True)
