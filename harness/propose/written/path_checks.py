"""A rule about files, as a `files` or `also_change` check."""

import posixpath
import re
from collections.abc import Sequence
from typing import Any

from harness.formats.globs import path_selector
from harness.propose.examples.grammars import GRAMMARS
from harness.propose.written.drafts import drafted, quoted
from harness.propose.written.lookup import sources
from harness.propose.written.model import Draft, Reading, Unread
from harness.propose.written.places import ENDINGS, Places, narrowed, selected
from harness.records.constraints import TOOL_CALL

ANY_OTHER_FILE = "**"
_FILE_LIKE = re.compile(r"\*|/$|^\.\w\w\w|\w\.\w+$|^\.[jt]sx?$|^\.py$")
_ANY_MEMBER = re.compile(r"\w[\w.]*\.\*")  # `console.*`
_WHOLE_PROJECT = ("src", "lib", "app", "pkg", "internal", "docs", "tests", "test", "packages")
# Tools write these whenever a manifest changes, so a ban can only mean an edit by hand.
_LOCK_FILE = re.compile(r"(?:[.-]lock(?:\.\w+|b)?|go\.sum)$")


def path_draft(places: Places, reading: Reading) -> Draft:
    """Raises Unread."""
    make = {"paths-frozen": _frozen, "paths-placed": _placed, "together": _together}
    return make.get(reading.kind, _forbidden)(places, reading)


def is_about_files(places: Places, reading: Reading) -> bool:
    """Whether a ban is on files, as in "Never commit `.env`"."""
    if reading.kind != "ban" or reading.means or reading.verb not in ("", "commit", "add"):
        return False
    found = [places.globs(name, may_be_new=True) for name in reading.names]
    if not all(found) or not all(_FILE_LIKE.search(name.text) for name in reading.names):
        return False
    if not reading.verb and any(_ANY_MEMBER.fullmatch(name.text) for name in reading.names):
        return False
    # With no verb, a path that is there may be banned for anything: to import, edit or add to.
    exists = any("*" not in g.removesuffix("/**") for n in reading.names for g in places.globs(n))
    return bool(reading.verb) or not exists


def _shown(globs: Sequence[str], word: str = "or") -> str:
    return quoted([glob.lstrip("/").removesuffix("**") for glob in globs], word)


def _name(glob: str) -> str:
    parts = [part.strip("*.") for part in glob.split("/") if part.strip("*")]
    return "-".join(parts[-2:])


def _less_exceptions(places: Places, reading: Reading, globs: Sequence[str]) -> tuple[str, ...]:
    excepted = (*reading.unless.paths, *reading.allowed)
    left_out = [glob for name in excepted for glob in places.globs(name, may_be_new=True)]
    within = path_selector(globs)
    files = {glob: selected(places.tree, (glob,)) for glob in left_out if glob not in globs}
    return narrowed(
        globs, [g for g, found in files.items() if not found or any(map(within, found))]
    )


def _frozen(places: Places, reading: Reading) -> Draft:
    globs = places.every(reading.names)
    if not globs or reading.where.stated:
        raise Unread("it is about a part of a file")
    if any(posixpath.basename(glob.removesuffix("/**")) in _WHOLE_PROJECT for glob in globs):
        raise Unread("it would freeze a main folder of the project")
    paths, name = _less_exceptions(places, reading, globs), _name(globs[0])
    if not selected(places.tree, paths):
        raise Unread("its exceptions leave no file")
    is_lock = all(map(_LOCK_FILE.search, globs))
    if reading.grows and not reading.generated and not is_lock:
        rule = f"Do not change what is in {_shown(globs)} already. Add to it."
        return Draft(drafted(f"append-only-{name}", rule, {"files": "append-only"}, paths))
    check: dict[str, Any] = {"files": "frozen"}
    rule = f"Do not change {_shown(globs)}."
    # Any other path that the statement names may be what these files are made from.
    named = (glob for each in reading.mentioned for glob in places.globs(each))
    is_frozen = path_selector(globs)
    outside = [glob for glob in named if not all(map(is_frozen, selected(places.tree, (glob,))))]
    if outside or reading.generated or reading.by_hand or is_lock:
        check["unless_changed"] = list(dict.fromkeys(outside)) or [ANY_OTHER_FILE]
        rule = f"Do not edit {_shown(globs)} by hand."
    new = drafted(f"frozen-{name}", rule, check, paths)
    return Draft(new._replace(scope=("pr", TOOL_CALL)) if "unless_changed" in check else new)


def _forbidden(places: Places, reading: Reading) -> Draft:
    globs = places.every(reading.names, may_be_new=True)
    if reading.is_buried and reading.verb != "commit":
        raise Unread("the text before it may narrow it")
    if folders := places.every(reading.where.stated):
        if any("/" in glob.removeprefix("**/") for glob in globs):
            raise Unread("it names one path inside another")
        globs = [f"{folder}/{glob.removeprefix('**/')}" for folder in folders for glob in globs]
    elif reading.where.tests or reading.where.source:
        raise Unread("harness cannot tell which of those files are tests")
    globs = [
        glob.lstrip("/") if glob.count("/") == 1 and glob.startswith("/.env") else glob
        for glob in globs
    ]
    paths = _less_exceptions(places, reading, globs)
    rule = f"Add no file that matches {_shown(globs)}."
    return Draft(drafted(f"no-new-{_name(globs[0])}", rule, {"files": "forbidden"}, paths))


def _placed(places: Places, reading: Reading) -> Draft:
    homes = places.every(reading.other, may_be_new=True)
    if reading.names[0].bare:
        family = max(ENDINGS, key=lambda each: len(sources(places.tree, each, tuple(homes))))
        start = f"{places.document.folder}/**/" * bool(places.document.folder)
        kinds = [start + g for g in GRAMMARS[family].tests if "*" in g and family != "go"]
    else:
        kinds = places.every(reading.names, may_be_new=True)
    if not kinds or not all("*" in glob.rpartition("/")[2].replace("**", "") for glob in kinds):
        raise Unread("it does not say by which names such files are known")
    if not all(home.endswith("/**") for home in homes):
        raise Unread("it names no folder")
    # A folder such as `__tests__/` may stand in many places.
    homes = [f"**/{home}" if home.startswith("__") else home for home in homes]
    paths = narrowed(_less_exceptions(places, reading, kinds), homes)
    rule = f"Files that match {_shown(kinds)} belong in {_shown(homes)}."
    name = f"{_name(kinds[0])}-in-{_name(homes[0])}"
    return Draft(drafted(name, rule, {"files": "forbidden"}, paths))


def _together(places: Places, reading: Reading) -> Draft:
    causes, effects = places.every(reading.names), places.every(reading.other)
    if not (causes and effects):
        raise Unread("it names no files")
    if len(effects) > 1 and re.search(r"`,? or `", reading.sentence):
        raise Unread("it leaves a choice of what to change")
    paths = _less_exceptions(places, reading, causes)
    if reading.unless.tests:
        tests = (
            glob
            for family in ENDINGS
            if sources(places.tree, family, paths)
            for glob in places.tests(family)
        )
        paths = narrowed(paths, list(tests))
    rule = f"When {_shown(causes)} changes, change {_shown(effects, 'and')} too."
    name = f"{_name(causes[0])}-with-{_name(effects[0])}"
    return Draft(drafted(name, rule, {"also_change": effects}, paths))
