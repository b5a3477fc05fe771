"""One ESLint call: which config holds for a file, and what that makes of a violation."""

import re
from collections.abc import Sequence

from harness.errors import Place
from harness.formats.remedy import AddFlag, RemoveFlag, ReplaceText
from harness.repo.tree import inside, join
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    cached_method,
    first,
    prints,
    rewrites,
    rule_off,
    skips,
    unknown,
)
from harness.tools.linter import Linter
from harness.tools.models.eslint import rule_names
from harness.tools.models.eslint.blocks import ERROR, OFF, WARN, Block, RuleLevel, inline_settings
from harness.tools.models.eslint.command import FLAT_NAMES, warning
from harness.tools.models.eslint.comments import file_settings
from harness.tools.models.eslint.flat import FlatConfig, Ignore, flat_config
from harness.tools.models.eslint.legacy import LegacyConfig, cascade, legacy_config
from harness.tools.models.eslint.presets import TS, Versions
from harness.tools.models.node import (
    covers,
    declared_major,
    ignored_by_flag,
    major_version,
    minimatch,
)
from harness.tools.paths import find_up, folder_of, relative
from harness.tools.settings import computed
from harness.tools.walk import ignored_by

_UNFIXED_LAYOUT = ("max-len", "max-statements-per-line", "no-mixed-", "no-tabs", "no-unexpected-")


class Run:
    def __init__(self, check: Linter) -> None:
        self._check, self._args = check, check.args
        self._tree, self._cwd = tree, cwd = check.tree, check.call.cwd
        plugin = declared_major(tree, cwd, "typescript-eslint")
        self.versions = Versions(
            major_version(check.call, tree, "eslint"),
            plugin or declared_major(tree, cwd, "@typescript-eslint/eslint-plugin"),
        )
        self._named = check.path_option("-c", "--config")
        self._ignore_file = check.path_option("--ignore-path") or join(cwd, ".eslintignore")
        self._flat = self._is_flat()
        self._endings = tuple("." + ending.lstrip(".") for ending in self._args.listed("--ext"))
        patterns = [p for p in self._args.values("--ignore-pattern") if COMPUTED not in p]
        self._given = tuple(Ignore(p, None, cwd) for p in ("**/node_modules/", *patterns))
        self._decided: dict[tuple[object, ...], RuleLevel | None] = {}

    def _is_flat(self) -> bool:
        major, forced = self.versions.eslint, self._check.call.env.get("ESLINT_USE_FLAT_CONFIG")
        if forced in ("true", "false") and (major or 0) < 10:
            return forced == "true"
        if major and major >= 9 and self._check.call.program != "next":
            return True
        if major is None and self._named:
            return "eslintrc" not in self._named and not self._named.endswith((".json", "ml"))
        return (major or 8) >= 8 and find_up(self._tree, self._cwd, FLAT_NAMES) is not None

    @cached_method
    def _flat_config(self, folder: str) -> FlatConfig | None:
        if self._named:
            return flat_config(self._tree, self._named, self._cwd, self.versions)
        flags = self._args.values("--flag")
        nearest = (self.versions.eslint or 10) >= 10 or any("config_lookup" in f for f in flags)
        file = find_up(self._tree, folder if nearest else self._cwd, FLAT_NAMES)
        if file is None or self._args.has("--no-config-lookup"):
            return None
        return flat_config(self._tree, file, folder_of(file), self.versions)

    @cached_method
    def _legacy_configs(self, folder: str) -> list[LegacyConfig]:
        lookup = not self._args.has("--no-eslintrc")
        found = cascade(self._tree, folder, self.versions) if lookup else []
        if self._named:
            return [*found, legacy_config(self._tree, self._named, self._cwd, self.versions)]
        return found

    def _configs(self, path: str) -> Sequence[FlatConfig | LegacyConfig]:
        if not self._flat:
            return self._legacy_configs(folder_of(path))
        return [config] if (config := self._flat_config(folder_of(path))) else []

    def miss(self, path: str) -> Answer | None:
        configs = self._configs(path)
        if not configs and not self._args.has("--no-eslintrc", "--no-config-lookup"):
            why = "No config that this version of ESLint reads is in the repository."
            return unknown(why, "Commit an eslint.config.js.")
        if not self._args.has("--no-ignore"):
            ignored = self._flat_ignored(path) if self._flat else self._legacy_ignored(path)
            if ignored := ignored or computed(self._args, "--ignore-pattern", "--ignore-path"):
                return ignored
        if not self._flat and (hidden := self._hidden(path)):
            return hidden
        if self._takes_ending(path):
            return None
        kind = "." + path.rpartition(".")[2]
        if not self._flat and self._args.has("--ext"):
            why = "--ext leaves out this kind of file."
            return computed(self._args, "--ext") or skips(why, AddFlag("--ext", kind))
        blocks = [block for config in configs for block in config.blocks]
        added = []
        for block in blocks:
            added.append(block.applies(path) and block.adds(path) if block.adds else False)
            if added[-1]:
                return None
        place = Place(configs[-1].path) if configs else None
        fix = f"Name `**/*{kind}` under `files`." if self._flat else f"Pass --ext {kind}."
        if None in added or computed(self._args, "--ext"):
            return unknown(f"It cannot be read whether ESLint takes in {kind} files.", fix, place)
        return skips(f"ESLint is not set up to take in these {kind} files.", fix, place)

    def _takes_ending(self, path: str) -> bool:
        endings = self._endings
        if self._check.call.program == "next":
            return path.endswith(endings or (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx"))
        if self._flat:
            return path.endswith((".js", ".mjs", ".cjs", *endings))
        return self._asked_for(path) or path.endswith(endings or ".js")

    def _asked_for(self, path: str) -> bool:
        """Whether an operand names the file or is a glob for it, not just a folder above it."""
        patterns = (join(self._cwd, word) or "" for word in self._check.operands)
        return self._check.targets.named(path) or any(
            minimatch(p).fullmatch(path) for p in patterns
        )

    def _flat_ignored(self, path: str) -> Answer | None:
        config = self._flat_config(folder_of(path))
        found = config.ignored(path, self._given) if config else None
        # The walk never enters a folder that the config above it ignores.
        inner = config
        while inner and not found and (folder := folder_of(inner.path)):
            outer = self._flat_config(folder_of(folder))
            if outer is inner or not self._walks_into(path, folder):
                break
            found, inner = outer.ignored(f"{folder}/", self._given) if outer else None, outer
        return found

    def _walks_into(self, path: str, folder: str) -> bool:
        starts = (join(self._cwd, word) or "" for word in self._check.operands or ["."])
        direct = any(inside(start, folder) for start in starts)
        return not direct and not self._check.targets.named(path)

    def _legacy_ignored(self, path: str) -> Answer | None:
        return (
            ignored_by(self._tree, self._ignore_file, path, self._cwd)
            or ignored_by_flag(self._args, relative(path, self._cwd) or path)
            or first(config.ignored(path) for config in self._legacy_configs(folder_of(path)))
        )

    def _hidden(self, path: str) -> Answer | None:
        if self._args.has("--no-ignore") and self._check.targets.named(path):
            return None
        seen = relative(path, self._cwd) or path
        if not covers("**/.*", seen) or seen.rpartition("/")[2].startswith(".eslintrc"):
            return None
        taken_back = self._ignore_file and "!." in (self._tree.read(self._ignore_file) or "")
        why = "ESLint ignores names that start with a dot."
        return None if taken_back else skips(why, "Add `!.*` to .eslintignore.")

    def _settings(self, path: str) -> tuple[list[tuple[Block, bool | None]], list[RuleLevel]]:
        """The blocks that may apply to a file, and its own comments."""
        blocks = [block for config in self._configs(path) for block in config.blocks]
        fits = ((block, block.applies(path)) for block in blocks)
        applying = [pair for pair in fits if pair[1] is not False]
        locks = [b.no_inline_config for b, _ in applying if isinstance(b.no_inline_config, bool)]
        locked = self._args.has("--no-inline-config") or (locks and locks[-1])
        return applying, [] if locked else file_settings(self._tree, path)

    def rules(self, path: str) -> dict[str, bool]:
        """A level that cannot be read counts as on. So does a rule that a preset takes over."""
        applying, comments = self._settings(path)
        failing = (None, ERROR, WARN if warning(self._args, "", None) == FAILS else ERROR)
        settings = [setting for block, _ in applying for setting in block.settings]
        settings += inline_settings(",".join(self._args.values("--rule")), None) + comments
        return {
            each.rule: each.level in failing or bool(each.preset and "disable" not in each.preset)
            for each in settings
            if each.level == ERROR or "prettier" not in each.preset
        }

    def judge(self, path: str, rule: str | None) -> Answer:
        configs = self._configs(path)
        applying, comments = self._settings(path)
        setting = next((s for s in reversed(comments) if s.names(rule or "*")), None)
        if setting is None:
            key = (rule, *((id(block), fit) for block, fit in applying))
            if key not in self._decided:
                self._decided[key] = self._decide(applying, rule)
            setting = self._decided[key]
        return self._answer(setting, rule, Place(configs[-1].path) if configs else None)

    def _decide(
        self, blocks: Sequence[tuple[Block, bool | None]], rule: str | None
    ) -> RuleLevel | None:
        """The setting that wins for the rule; for no rule, the strictest of those that win."""
        given = inline_settings(",".join(self._args.values("--rule")), None)
        winners: dict[str, RuleLevel] = {}
        for block, sure in [*blocks, (Block(given), True)]:
            for setting in block.settings:
                # This preset only turns rules off, so its doubts hide no error.
                harmless = setting.level is None and "prettier" in setting.preset
                if setting.names(rule) if rule else not harmless:
                    before = winners.get(rule or setting.rule)
                    agrees = setting.level == (before.level if before else OFF)
                    doubt = setting._replace(level=None, preset="a block with computed `files`")
                    winners[rule or setting.rule] = setting if sure or agrees else doubt
        order = [OFF, WARN, None, ERROR]
        return max(winners.values(), key=lambda s: order.index(s.level), default=None)

    def _answer(self, setting: RuleLevel | None, rule: str | None, config: Place | None) -> Answer:
        subject = f"`{rule}`" if rule else "Every rule"
        add = f'Set "{rule}": "error" in the last block that applies.' if rule else "Turn rules on."
        if setting is None:
            return rule_off(f"{subject} is off: the config does not turn it on.", add, config)
        if setting.comment:
            return setting.comment.turns_off(rule)
        place = setting.place()
        edit = self._raised(rule, place) if rule and setting.level != ERROR else None
        if setting.level == OFF:
            by = f" by {setting.preset}" if setting.preset else ""
            return rule_off(f"{subject} is turned off{by}.", edit or add, place)
        if setting.level is None:
            if rule is None:
                return FAILS
            source = setting.preset or "a computed value"
            return unknown(f"{subject} may be set by {source}, which cannot be read.", add, place)
        answer = FAILS if setting.level == ERROR else warning(self._args, subject, place, edit)
        if rule in self._args.values("--suppress-rule"):
            fix = RemoveFlag(f"--suppress-rule {rule}")
            return prints("--suppress-rule accepts its violations.", fix)
        return (self._fixed(rule) if rule else None) or answer

    def _raised(self, rule: str, place: Place | None) -> ReplaceText | AddFlag | None:
        """The config may be code, so the level is changed where its line spells it."""
        if place is None:
            return AddFlag(f"--rule {rule}:error")  # the last --rule wins
        level = rf"""({re.escape(rule)}["']?\s*:\s*\[?\s*["']?)(off|warn|0|1)\b"""
        if not (match := re.search(level, self._tree.line(place))):
            return None
        new = match[1] + ("2" if match[2].isdigit() else "error")
        return ReplaceText(place, match[0], new, f'Set {rule} to "error" at {place}.')

    def _fixed(self, rule: str) -> Answer | None:
        if not (flag := self._check.flag("--fix", "--fix-dry-run")):
            return None
        fix = flag.removal(say="Run ESLint without --fix in CI.")
        own = rule.removeprefix(TS)
        fixable = own in (rule_names.FIXABLE if own == rule else rule_names.TYPESCRIPT_FIXABLE)
        fixable |= rule in rule_names.LAYOUT and not rule.startswith(_UNFIXED_LAYOUT)
        if fixable or rule == "prettier/prettier":
            answer = rewrites if self._args.has("--fix") else prints
            return answer(f"--fix repairs `{rule}`, and ESLint then exits 0.", fix)
        return unknown(f"--fix may repair `{rule}` and exit 0.", fix) if "/" in own else None
