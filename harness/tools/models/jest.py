"""Jest, also as Create React App runs it."""

import re

from harness.repo.tree import Tree, inside, join
from harness.tools.base import Answer, Call, Check
from harness.tools.models.javascript.values import member
from harness.tools.models.node import minimatch
from harness.tools.models.script_suite import ScriptSuite
from harness.tools.paths import folder_of

_DEFAULT = ("**/__tests__/**/*.?([mc])[jt]s?(x)", "**/?(*.)+(spec|test).?([mc])[jt]s?(x)")


def recognise(call: Call, tree: Tree) -> list[Check]:
    wrapped = call.program != "jest"
    if wrapped and call.args[:1] != ("test",):
        return []
    return Jest("jest", call._replace(args=call.args[wrapped:]), tree).made()


def _found(patterns: list[str], text: str, flags: int = 0) -> bool:
    for pattern in patterns:
        try:
            if re.search(pattern, text, flags):
                return True
        except re.error:
            if pattern in text:
                return True
    return False


class Jest(ScriptSuite):
    config_names = tuple(f"jest.config.{end}" for end in ("js", "ts", "mjs", "cjs", "mts", "json"))

    def _list(self, name: str, root: str, *default: str) -> list[str] | None:
        """A setting's patterns, for paths that are written with a leading slash."""
        found = self.strings(self.args.values(f"--{name}") or member(self.config, name), default)
        top = f"/{root}" if root else ""
        return found and [pattern.replace("<rootDir>", top) for pattern in found]

    def uncollected(self, path: str) -> Answer | None:
        moved = self.strings(self.args.value("--rootDir") or member(self.config, "rootDir"), ["."])
        if not moved or member(self.config, "projects") or self.args.has("--projects"):
            return self.unreadable("projects" if moved else "config")
        base = folder_of(self.config_path) if self.config_path else self.call.cwd
        root = join(base, moved[0]) or ""
        roots = self._list("roots", root, "<rootDir>" if self.call.program == "jest" else "src")
        globs, regexes = self._list("testMatch", root, *_DEFAULT), self._list("testRegex", root)
        ignored = self._list("testPathIgnorePatterns", root, "/node_modules/")
        if roots is None or globs is None or regexes is None or ignored is None:
            return self.unreadable("choice of test files")
        folders = (join(root, f"/{folder}" if folder[:1] == "/" else folder) for folder in roots)
        if not any(inside(path, folder or "") for folder in folders):
            return self.not_collected("roots")
        fitting = [p for p in globs if minimatch(p.lstrip("!")).fullmatch(f"/{path}")]
        matched = bool(fitting) and not fitting[-1].startswith("!")
        if not (_found(regexes, f"/{path}") if regexes else matched):
            return self.not_collected("testRegex" if regexes else "testMatch")
        if _found(ignored, f"/{path}"):
            return self.not_collected("testPathIgnorePatterns")
        filters = [*self.operands, *self.args.values("--testPathPattern", "--testPathPatterns")]
        filters = [pattern.removeprefix("./") for pattern in filters]
        return self.filtered() if filters and not _found(filters, f"/{path}", re.I) else None
