"""What the well-known shared configs turn on and off. Any other may set any rule."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.models.eslint import rule_names as names
from harness.tools.models.eslint.blocks import ERROR, OFF, Block, RuleLevel

TS = "@typescript-eslint/"
_TS_ENDINGS = (".ts", ".tsx", ".mts", ".cts")
_RECOMMENDED = {8: names.RECOMMENDED_8, 9: names.RECOMMENDED_9, 10: names.RECOMMENDED_10}
# Core rules that a typescript-eslint preset turns off when it turns on its own version.
_REPLACED = {
    "only-throw-error": "no-throw-literal",
    "return-await": "no-return-await",
    **{rule: rule for rule in ("dot-notation", "no-array-constructor", "no-empty-function")},
    **{rule: rule for rule in ("no-implied-eval", "no-unused-expressions", "no-unused-vars")},
    **{r: r for r in ("no-useless-constructor", "prefer-promise-reject-errors", "require-await")},
}
# Errors in `recommended` from typescript-eslint 6 on.
_SINCE_6 = ("ban-ts-comment", "no-explicit-any", "no-namespace", "no-this-alias", "no-unused-vars")
# Starts of the names of plugin rules that eslint-config-prettier may turn off.
_LAYOUT_PLUGINS = """
    @stylistic/ @babel/ babel/ flowtype/ vue/ react/jsx-child react/jsx-closing react/jsx-equals
    react/jsx-curly-newline react/jsx-curly-spacing react/jsx-first react/jsx-indent react/jsx-max-p
    react/jsx-newline react/jsx-one react/jsx-props-no-multi react/jsx-space react/jsx-tag
    react/jsx-wrap unicorn/empty-brace unicorn/no-nested unicorn/number-literal unicorn/template
"""
# Plugins whose presets set only their own rules, and that add no kind of file.
_TIDY_PLUGINS = lazy(
    r"(?:eslint-plugin-|plugin:)(import|import-x|jest|jsdoc|jsx-a11y|n|playwright|promise|react"
    r"|react-hooks|react-refresh|security|testing-library|vitest)(?:[#/]|$)|@(vitest)/eslint-plugin"
)
_NEXT_PLUGINS = ("@next/next/*", "import/*", "jsx-a11y/*", "react/*", "react-hooks/*")


class Versions(NamedTuple):
    eslint: int | None
    typescript_eslint: int | None


def preset(name: str, place: Place, versions: Versions) -> list[Block] | None:
    """`name` is a legacy `extends` entry or the name of an imported value."""

    def setting(rules: Iterable[str], level: int | None) -> list[RuleLevel]:
        return [RuleLevel(rule, level, lambda: place, shown(name)) for rule in rules]

    if name in ("eslint:recommended", "js/recommended", "@eslint/js#.configs.recommended"):
        exact = _RECOMMENDED.get(versions.eslint or 0)
        varying = frozenset().union(*_RECOMMENDED.values()) if exact is None else ()
        return [
            Block(setting(varying, None) + setting([*names.RECOMMENDED, *(exact or ())], ERROR))
        ]
    if re.fullmatch(r"prettier|eslint-config-prettier(/flat)?#?", name) or re.fullmatch(
        r"plugin:prettier/recommended|eslint-plugin-prettier/recommended#", name
    ):
        settings = setting([prefix + "*" for prefix in _LAYOUT_PLUGINS.split()], None)
        settings += setting([*names.LAYOUT, *(TS + rule for rule in names.LAYOUT)], OFF)
        if "recommended" in name:
            settings += setting(["arrow-body-style", "prefer-arrow-callback"], OFF)
            settings += setting(["prettier/prettier"], ERROR)
        return [Block(settings)]
    if plugin := _TIDY_PLUGINS.match(name):
        return [Block(setting([f"{plugin[1] or plugin[2]}/*"], None))]
    if re.fullmatch(r"(eslint-config-)?next(/core-web-vitals)?#?", name):
        return [Block(setting(_NEXT_PLUGINS, None), adds=_is_next_source)]
    family = r"(?:typescript-eslint#|@typescript-eslint/eslint-plugin#)\.configs\.(?:flat/)?"
    match = re.fullmatch(rf"(?:{family}|plugin:@typescript-eslint/)([\w-]+)", name)
    tier = match[1].replace("-", "").lower() if match else ""
    tier = tier.replace("requiringtypechecking", "typechecked")
    core = setting(names.TYPESCRIPT_CORE_OFF, OFF) + setting(names.TYPESCRIPT_CORE_ON, ERROR)
    for_typescript = Block(core, (_is_typescript,), _is_typescript)
    if tier in ("base", "eslintrecommended"):
        return [for_typescript] if tier != "base" else [Block(())]
    if tier == "disabletypechecked":
        typed = names.TYPESCRIPT_RECOMMENDED_TYPED | names.TYPESCRIPT_STRICT_TYPED
        typed |= names.TYPESCRIPT_STYLISTIC_TYPED
        return [Block(setting([TS + "*"], None) + setting([TS + rule for rule in typed], OFF))]
    if (own := _typescript_rules(tier)) is None:
        return None
    settings = setting([_REPLACED[rule] for rule in own if rule in _REPLACED], OFF)
    if (major := versions.typescript_eslint or 8) != 8:
        settings += setting([TS + "*"], None)
        own = own.intersection(_SINCE_6 if major >= 6 else ())
    return [for_typescript, Block(settings + setting([TS + rule for rule in own], ERROR))]


def _typescript_rules(tier: str) -> frozenset[str] | None:
    plain, typed = names.TYPESCRIPT_RECOMMENDED, names.TYPESCRIPT_RECOMMENDED_TYPED
    if tier.startswith("strict"):
        plain, typed = plain | names.TYPESCRIPT_STRICT, typed | names.TYPESCRIPT_STRICT_TYPED
    elif tier.startswith("stylistic"):
        plain, typed = names.TYPESCRIPT_STYLISTIC, names.TYPESCRIPT_STYLISTIC_TYPED
    match = re.fullmatch(r"(?:recommended|strict|stylistic)(typechecked)?", tier)
    return None if not match else plain | typed if match[1] else plain


def shown(name: str) -> str:
    return name.replace("#.", " ").rstrip("#") or "a computed value"


def _is_typescript(path: str) -> bool:
    return path.endswith(_TS_ENDINGS)


def _is_next_source(path: str) -> bool:
    return path.endswith((".jsx", *_TS_ENDINGS))


def unread(name: str, place: Place) -> Block:
    return Block([RuleLevel("*", None, lambda: place, shown(name))], adds=lambda path: None)
