"""mypy's options and error codes for one module, with the setting that decided each."""

import re
from collections.abc import Iterable

from harness.errors import Place, suggest
from harness.tools.base import Answer, Reaction, first, rule_off, unknown
from harness.tools.linter import words
from harness.tools.settings import Section, Setting

# Each option that makes mypy report more: the value that does so, and the code it reports.
CHECKS = {
    "check_untyped_defs": (True, ""),
    "disallow_any_decorated": (True, "misc"),
    "disallow_any_explicit": (True, "explicit-any"),
    "disallow_any_expr": (True, "misc"),
    "disallow_any_generics": (True, "type-arg"),
    "disallow_any_unimported": (True, "no-any-unimported"),
    "disallow_subclassing_any": (True, "misc"),
    "disallow_untyped_calls": (True, "no-untyped-call"),
    "disallow_untyped_decorators": (True, "untyped-decorator"),
    "disallow_untyped_defs": (True, "no-untyped-def"),
    "disallow_incomplete_defs": (True, "no-untyped-def"),
    "extra_checks": (True, ""),
    "strict_equality": (True, "comparison-overlap"),
    "strict_equality_for_none": (True, "comparison-overlap"),
    "strict_optional": (True, ""),
    "warn_no_return": (True, "return"),
    "warn_redundant_casts": (True, "redundant-cast"),
    "warn_return_any": (True, "no-any-return"),
    "warn_unreachable": (True, "unreachable"),
    "warn_unused_ignores": (True, "unused-ignore"),
    "allow_redefinition": (False, ""),
    "allow_untyped_globals": (False, "var-annotated"),
    "ignore_errors": (False, ""),
    "ignore_missing_imports": (False, ""),
    "implicit_optional": (False, "assignment"),
    "implicit_reexport": (False, "attr-defined"),
}
STRICT = words(
    "check_untyped_defs disallow_any_generics disallow_incomplete_defs disallow_subclassing_any"
    " disallow_untyped_calls disallow_untyped_decorators disallow_untyped_defs extra_checks"
    " implicit_reexport strict_equality warn_redundant_casts warn_return_any warn_unused_ignores"
)
# Older releases lack extra_checks, and configs that spell strict out omit it.
STRICT_MEMBERS = sorted(STRICT - {"extra_checks"})
GLOBAL_ONLY = words(
    "warn_redundant_casts namespace_packages explicit_package_bases exclude_gitignore"
)
_TRUE_BY_DEFAULT = words("strict_optional warn_no_return implicit_reexport namespace_packages")
# The codes that are reported only while an option is on.
_CODE_NEEDS = {
    code: option
    for option, (_, code) in reversed(CHECKS.items())
    if code not in ("", "misc", "return", "var-annotated", "assignment", "attr-defined")
}
_OPTIONAL_CODES = words(
    "possibly-undefined redundant-expr truthy-bool truthy-iterable ignore-without-code"
    " unused-awaitable redundant-self explicit-override unimported-reveal mutable-override"
    " exhaustive-match deprecated"
)
_PARENT_CODES = {
    "method-assign": "assignment",
    "typeddict-unknown-key": "typeddict-item",
    "import-not-found": "import",
    "import-untyped": "import",
    "overload-cannot-match": "misc",
    "overload-overlap": "misc",
    "prop-decorator": "misc",
}
_DEFAULT_CODES = words(
    "attr-defined name-defined call-arg arg-type call-overload valid-type nonetype-type"
    " var-annotated override return return-value assignment type-var union-attr index operator"
    " list-item dict-item typeddict-item has-type import no-redef func-returns-value abstract"
    " type-abstract valid-newtype str-format str-bytes-safe exit-return literal-required"
    " unused-coroutine empty-body safe-super top-level-await await-not-async assert-type"
    " typeddict-readonly-mutated truthy-function str-unpack name-match no-overload-impl"
    " used-before-def metaclass syntax misc narrowed-type-not-subtype"
)
_CODES = _DEFAULT_CODES | _OPTIONAL_CODES | {*_PARENT_CODES, *_CODE_NEEDS}


def option_name(spelled: str) -> tuple[str, bool] | None:
    """The option that a key or flag sets, and whether the spelling inverts it."""
    key = spelled.lstrip("-").replace("-", "_")
    inverses = (key.removeprefix("no_"), "dis" + key, key.removeprefix("dis"))
    for name in (key, *inverses):
        if name in CHECKS or name in GLOBAL_ONLY:
            return name, name != key
    return None


class Options:
    def __init__(self, home: Section, base: "Options | None" = None) -> None:
        self._home = home  # where a missing setting belongs
        self.switches: dict[str, tuple[bool, Setting]] = dict(base.switches) if base else {}
        self.codes: dict[str, tuple[bool, Setting]] = dict(base.codes) if base else {}
        self.follow_imports: Setting | None = base.follow_imports if base else None

    @property
    def _place(self) -> Place | None:
        """None for a table that is yet to be written."""
        document = self._home.document
        return self._home.place() if document and document.data is not None else None

    def make_strict(self, setting: Setting) -> None:
        self.switches |= {name: (CHECKS[name][0], setting) for name in STRICT}

    def apply(self, settings: Iterable[Setting], *, per_module: bool = False) -> "Options":
        """Within one layer, enabling an error code beats disabling it."""
        enabled: dict[str, tuple[bool, Setting]] = {}
        for setting in settings:
            key = setting.name.lstrip("-").replace("-", "_")
            if key == "disable_error_code":
                self.codes |= dict.fromkeys(setting.items(), (False, setting))
            elif key == "enable_error_code":
                enabled |= dict.fromkeys(setting.items(), (True, setting))
            elif key == "follow_imports":
                self.follow_imports = setting
            elif (found := option_name(key)) and not (per_module and found[0] in GLOBAL_ONLY):
                self.switches[found[0]] = (setting.on != found[1], setting)
        self.codes |= enabled
        return self

    def is_set(self, name: str) -> bool:
        return self.switches[name][0] if name in self.switches else name in _TRUE_BY_DEFAULT

    def rules(self) -> dict[str, bool]:
        """A code that needs an option goes by that option's name."""
        names = [*CHECKS, *sorted(_CODES - _CODE_NEEDS.keys())]
        return {name: not self.off(name) for name in names if name != "extra_checks"}

    def off(self, rule: str | None) -> Answer | None:
        """Why a rule (an option, an error code or `strict`) is not on."""
        if self.is_set("ignore_errors"):
            return self.switches["ignore_errors"][1].turns_off("every error")
        if rule is None:
            return None
        name = rule.lower().strip("-[]")
        if name == "strict":
            return first(map(self._check_off, STRICT_MEMBERS))
        if (code := name.replace("_", "-")) in _CODES:
            needed = _CODE_NEEDS.get(code)
            return self._check_off(needed) if needed else self._code_off(code)
        if (found := option_name(name)) and found[0] in CHECKS:
            return self._check_off(found[0])
        hint = suggest(rule, sorted([*CHECKS, *_CODES]))
        why = f"{rule} is not a mypy option or error code that is known here.{hint}"
        return unknown(why, "Correct the constraint's rules.")

    def _check_off(self, name: str) -> Answer | None:
        wanted, code = CHECKS[name]
        implied = (name == "disallow_incomplete_defs" and self.is_set("disallow_untyped_defs")) or (
            name == "warn_unused_ignores" and self.codes.get(code, (False,))[0]
        )
        if self.is_set(name) == wanted or implied:
            return self._code_off(code)
        shown = name if wanted else f"{name} = false"
        if name in self.switches:
            setting = self.switches[name][1]
            why = f"{setting.name} = {str(setting.value).lower()} turns this check off."
            if setting.raw is True and setting.name != name:
                why = f"{setting.name} turns this check off."
            fix = setting.removal(say=f"Remove that {setting.name} setting.")
            return setting.answer(Reaction.RULE_OFF, why, fix)
        say = f"Set {name} = {str(wanted).lower()} in the config that mypy reads."
        why = f"Nothing that this call reads sets {shown}."
        return rule_off(why, self._home.at(name).change(wanted, say), self._place)

    def _code_off(self, code: str) -> Answer | None:
        if code in self.codes:
            on, setting = self.codes[code]
            return None if on else setting.turns_off(code, code)
        if code in _OPTIONAL_CODES:
            why = f"mypy reports {code} only when that code is enabled."
            return rule_off(why, self._home.at("enable_error_code").addition(code), self._place)
        if code.startswith("import") and self.is_set("ignore_missing_imports"):
            return self.switches["ignore_missing_imports"][1].turns_off(code)
        return self._code_off(_PARENT_CODES[code]) if code in _PARENT_CODES else None


def matching(patterns: Iterable[str], module: str) -> list[str]:
    """The section patterns that apply to a module, weakest first."""
    ranked = []
    for order, pattern in enumerate(patterns):
        if "*" in pattern[:-1]:
            first, *rest = pattern.split(".")
            source = ".*" if first == "*" else re.escape(first)
            source += "".join(r"(\..*)?" if part == "*" else re.escape(f".{part}") for part in rest)
            if re.fullmatch(source, module):
                ranked.append((1, order, pattern))
        elif pattern.endswith(".*") and f"{module}.".startswith(pattern[:-1]):
            ranked.append((0, len(pattern), pattern))
        elif pattern == module:
            ranked.append((2, 0, pattern))
    return [pattern for _, _, pattern in sorted(ranked)]
