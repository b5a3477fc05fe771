"""ESLint, with the plugins that its flat config loads."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ast_grep_py import SgNode

from harness.check.import_paths import without_ending
from harness.formats.syntax import find_all, language_of, parse
from harness.propose.changes import exact_text
from harness.propose.context import ProposalContext
from harness.propose.examples.edits import Example
from harness.propose.examples.samples import Sample, in_place, on_its_own
from harness.propose.proposal import Changes
from harness.propose.repairs.search import find_repair
from harness.propose.rules.linters.base import BROKEN, About, Finding, Linter
from harness.propose.rules.scope import Scope
from harness.records.constraints import Constraint
from harness.repo.tree import join
from harness.repo.write import line_end
from harness.tools.models.eslint.command import FLAT_NAMES

_SCRIPT = str(Path(__file__).with_name("eslint_rules.cjs"))
_EXPORT = {"any": [{"pattern": "export default $CONFIG"}, {"pattern": "module.exports = $CONFIG"}]}


class Eslint(Linter):
    tool, name, program, family = "eslint", "ESLint", "node", "javascript"
    homes = FLAT_NAMES
    incidental = (
        r"(.*/)?(no-(undef|undefined|unused-vars|magic-numbers|ternary|use-before-define|void)"
        r"|no-unsafe-\w+|require-await|explicit-.*-types?|sort-.*|id-length|func-style|strict.*"
        r"|prefer-readonly-parameter-types|naming-convention|capitalized-comments|one-var|max-.*)$"
    )
    of_fragments = r"(.*/)?(no-(undef|unused-.*|unsafe-.*|implicit-globals|redeclare)|strict)$"
    not_for_tests = r"no-console"
    suppression = "eslint-disable-next-line {} -- {}"

    def __init__(self, context: ProposalContext, path: str) -> None:
        super().__init__(context, path)
        self._about: dict[str, str] = {}
        if not self.home:
            raise self.not_backtested("ESLint's rules are searched only with a flat config")

    def findings(self, root: Path, files: Sequence[str], *, every_rule: bool) -> list[Finding]:
        named = [str(root / path) for path in files] or ["."]
        said = self.json(root, _SCRIPT, "every" if every_rule else "own", *named)
        self._about |= said["about"]
        return [
            Finding(self.relative(root, file), line or 1, rule or BROKEN, message)
            for file, line, rule, message in said["findings"]
        ]

    def about(self, rule: str) -> About:
        return About(rule.rpartition("/")[2], self._about.get(rule, ""))

    def samples(self, examples: Sequence[Example], beside: str) -> Iterator[list[Sample]]:
        yield [
            in_place(self.tree, each) or on_its_own(each, each.path or beside, number)
            for number, each in enumerate(examples)
        ]

    def runs_file(self, path: str) -> bool:
        loaded = [self.home or ""]
        for file in loaded:  # it grows as we go
            names = re.findall(r"""["'](\.\.?/[^"'*]+)["']""", self.tree.text(file))
            targets = {without_ending(join(posixpath.dirname(file), n) or "\0") for n in names}
            own = (
                p for p in self.tree.files if targets & {without_ending(p), posixpath.dirname(p)}
            )
            loaded += [p for p in own if p not in loaded and language_of(p)] if targets else []
        return path in loaded or bool(re.search(r"eslint|[./]config\.\w+$|rc\.\w+$", path))

    def enablings(self, constraint: Constraint, scope: Scope | None) -> Iterator[Changes]:
        assert self.home
        if raised := find_repair(self.tree, constraint, new_rule=True).changes:
            yield raised
        text = exact_text(self.tree, self.home)
        root = parse(text.encode(errors="replace").decode(), language_of(self.home) or "javascript")
        quote = "'" if text.count("'") > text.count('"') else '"'
        entries = [f'"{rule}": "error"'.replace('"', quote) for rule in constraint.rules]
        key = {"field": "key", "regex": "^[\"']?rules[\"']?$"}
        lists = find_all(root, {"kind": "object", "inside": {"kind": "pair", "has": key}})
        for rules in () if scope else reversed(lists):
            yield {self.home: _with_items(text, rules, entries)}
        for blocks in filter(None, map(_blocks, find_all(root, _EXPORT))):
            block = self._block(constraint, entries).replace('"', quote)
            yield {self.home: _with_items(text, blocks, [block])}

    def _block(self, constraint: Constraint, entries: Sequence[str]) -> str:
        """A plugin is loaded for some files only, so the block names their endings."""
        covered = filter(constraint.covers, self.tree.under(self.folder))
        typed = any("typescript" in rule for rule in constraint.rules)
        kinds = ("typescript", "tsx") if typed else ("typescript", "tsx", "javascript")
        endings = sorted({p.rpartition(".")[2] for p in covered if language_of(p) in kinds})
        ending = endings[0] if len(endings) == 1 else f"{{{','.join(endings)}}}"
        files: list[str] = []
        ignores: list[str] = []
        for path in constraint.paths or ["**"]:
            glob = re.sub(r"/$", "/**", path.removeprefix("!"))
            anywhere = "/" not in path.rstrip("/") or glob.startswith("**")
            glob = f"**/{glob.removeprefix('**/')}" if anywhere else glob.lstrip("/")
            glob = (
                glob.replace("**/**", "**")
                if anywhere
                else posixpath.relpath(glob, self.folder or ".")
            )
            if path.startswith("!"):
                ignores.append(glob)
            else:
                files.append(f"{glob}/*.{ending}" if glob.endswith("**") else glob)
        lines = [
            f"files: {json.dumps(files)},",
            *[f"ignores: {json.dumps(ignores)},"] * bool(ignores),
        ]
        lines += ["rules: {", *(f"  {entry}," for entry in entries), "},"]
        return "\n".join(["{", *(f"  {line}" for line in lines), "}"])


def _blocks(export: SgNode) -> SgNode | None:
    """The list of config blocks: an array, or the arguments of a call such as `defineConfig`."""
    config = export.get_match("CONFIG")
    if config and (arguments := config.field("arguments")):
        given = [each for each in arguments.children() if each.is_named()]
        return given[0] if [each.kind() for each in given] == ["array"] else arguments
    return config if config and config.kind() == "array" else None


def _with_items(text: str, node: SgNode, items: Sequence[str]) -> str:
    """At the end of an object, an array or a list of arguments, laid out as its other items are."""
    *_, last, closing = [child for child in node.children() if child.kind() != "comment"]
    end, stop = last.range().end.index, closing.range().start.index
    comma = "," * last.is_named()
    if "\n" not in text[end:stop]:
        added = ", ".join(" ".join(item.split()) for item in items)
        return f"{text[:end]}{comma} {added}{text[end:]}"
    at = text.rindex("\n", 0, stop) + 1
    inner = re.search(r"\n([ \t]+)\S", text[node.range().start.index : stop])
    margin = inner[1] if inner else f"{text[at:stop]}  "
    lines = ",\n".join(items) + "," * (last.kind() == ",")
    added = "".join(f"{margin}{line}{line_end(text)}" for line in lines.split("\n"))
    return f"{text[:end]}{comma}{text[end:at]}{added}{text[at:]}"
