"""One name of a rule as a way to find it in the code of one family of languages."""

import re
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from harness.formats.languages import alternatives
from harness.propose.examples.ast_rules import Rule, rule_for
from harness.propose.examples.constructs import constructs
from harness.propose.examples.shapes import Shape, segments
from harness.propose.written.clauses import Name
from harness.propose.written.lookup import is_library, is_listed, known
from harness.repo.tree import Tree

_CALL = re.compile(r"(new )?(\.?[A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*!?)(?:\((.*)\))?;?")
_ANY_ARGUMENTS = re.compile(r"(?:(?:\.\.\.?|\u2026|[a-z_]\w*|\"\.\.\.\")(?:, ?|$))*")
_KEYWORD = re.compile(r"(?:.*, ?)?(\w+)=(True|False|None)")
_MODULE = re.compile(r"(?:node:)?[@\w][\w@.-]*(?:(?:/|::)[\w.-]+)*|[@~#]/[\w/.-]+")
_IMPORT = re.compile(
    r"import (?:\w+ from )?[\"']?([^\s\"']+)[\"']?;?|from ([\w.@/:-]+) import (\w+)"
)
_COMMENTS = {
    "python": r"#? ?(noqa|type: ?ignore|pragma: no cover|pyright: ignore|pylint: disable|nosec)",
    "javascript": r"(?:// ?|/\* ?)?(@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore)(?: \*/)?",
    "go": r"(?:// ?)?(nolint)",
}
_STATEMENTS = {
    "python": "import {}",
    "javascript": 'import x from "{}";',
    "go": 'import "{}"',
    "rust": "use {};",
}


class Form(NamedTuple):
    shown: str  # as a sentence gives it
    key: str  # as stock.yaml and an id give it
    example: str
    clue: str  # a regular expression
    rule: Rule | None = None  # None for an import ban, of `key`
    is_sure: bool = False  # the name can only be of this family
    is_common: bool = False  # a type or a method, which code uses for many things


class Speller(NamedTuple):
    tree: Tree
    language: str
    family: str
    in_tests: bool
    is_own: Callable[[str], bool]  # whether a name is a file or folder of the repository

    def form(self, name: Name, verb: str, *, exact: bool = False) -> Form | None:
        """With `exact`, what lies below a module is not meant."""
        text = name.text
        if found := self._syntax(name):
            return found
        if name.noun == "construct" or text.startswith(("self.", "this.")):
            return None
        text = re.sub(r"""^import \{ ?(\w+) ?\} from ["'](.+)["'];?$""", r"from \2 import \1", text)
        if (statement := _IMPORT.fullmatch(text)) and statement[3] and self.family == "javascript":
            return self._named_import(statement[2], statement[3])
        if statement:
            text, verb = statement[1] or f"{statement[2]}.{statement[3]}", "import"
        text = re.sub(r"[./]\*+$|/$|::\*$", "", text.strip("\"'"))
        said = verb == "import" or name.noun == "module"
        is_module = said and (self.family != "javascript" or not text[:1].isupper())
        is_module = is_module or bool(
            re.fullmatch(r"[a-z_]+(::[a-z_]+)*::[A-Z]\w+", text)
        )  # a type
        is_module = is_module or (name.noun != "call" and self._is_library(text))
        if is_module and _MODULE.fullmatch(text) and (not name.bare or self._is_library(text)):
            return self._module(text, exact)
        return None if name.bare else self._use(text, name, verb)

    def _named_import(self, module: str, name: str) -> Form:
        source = {"field": "source", "regex": f"^.{re.escape(module)}.$"}
        statement = {"kind": "import_statement", "stopBy": "end", "has": source}
        rule = {"kind": "import_specifier", "regex": rf"^{name}\b", "inside": statement}
        example = f'import {{ {name} }} from "{module}";'
        return Form(
            f"`{name}` from `{module}`",
            f"{module} {name}",
            example,
            name,
            rule,
            self._is_library(module),
        )

    def _is_library(self, text: str) -> bool:
        if self.family == "python" and "." in text:
            return text in ("os.path", "unittest.mock", "urllib.request")
        if self.family == "go" and "/" in text and not self.is_own(text):
            first = text.partition("/")[0]
            return "." in first or is_listed(first, "go", "standard")
        top = re.match(r"(?:@[\w-]+/)?[\w:-]*", text)
        root = top[0] if top and self.family == "javascript" and "/" in text else text
        return is_library(self.tree, self.family, root)

    def _syntax(self, name: Name) -> Form | None:
        for key, each in constructs(self.language).items():
            if (name.noun, name.text) == ("construct", key) or (
                each.spelt and re.fullmatch(each.spelt, name.text) and not name.bare
            ):
                rule = self.rule(Shape("construct", key))
                return Form(each.say, key, each.example, each.clue, rule, is_sure=True)
        if name.text in (keywords := known()["keywords of"].get(self.family, {})) and not name.bare:
            kind, example = keywords[name.text]
            is_typed = name.text in ("namespace", "interface") and self.language == "javascript"
            form = Form(f"`{name.text}`", name.text, example, name.text, {"kind": kind}, True, True)
            return None if is_typed else form
        if marked := re.fullmatch(_COMMENTS.get(self.family, "$^"), name.text):
            sign, regex = (
                "#" if self.family == "python" else "//",
                marked[1].replace(": ", ":").replace(":", r":\s*"),
            )
            rule = {"kind": "comment", "regex": rf"(^|#|//)[#/*\s]*{regex}"}
            return Form(
                f"`{sign} {marked[1]}`", marked[1], f"{sign} {marked[1]}", regex, rule, True
            )
        if self.family == "rust" and (
            found := re.fullmatch(r"#!?\[allow\(([\w:]*)\.*\)\]", name.text)
        ):
            rule = {
                "kind": "attribute_item, inner_attribute_item",
                "regex": rf"\[allow\([^)]*{found[1]}",
            }
            example = f"#[allow({found[1] or 'unused'})]\nfn f() {{}}"
            return Form(
                f"`{name.text}`", f"allow {found[1]}".strip(), example, r"\[allow\(", rule, True
            )
        if self.family == "javascript" and (
            cast := re.fullmatch(r"as (any|unknown|never)(?: as.*)?", name.text)
        ):
            rule = {"kind": "as_expression", "regex": rf"\bas\s+{cast[1]}$"}
            if self.language != "javascript":
                return Form(
                    f"`as {cast[1]}`",
                    f"as {cast[1]}",
                    f"x as {cast[1]};",
                    f"as {cast[1]}",
                    rule,
                    True,
                )
        return None

    def rule(self, *shapes: Shape) -> Rule:
        """Any spelling of these very names."""
        return rule_for(shapes, self.language, wide=True, in_tests=self.in_tests, relatives=False)

    def _module(self, text: str, exact: bool) -> Form | None:
        own = self.is_own(text)
        is_sure = own or self._is_library(text) or "::" in text
        if ("::" in text and self.family != "rust") or ("/" in text and self.family == "rust"):
            return None
        if self.family == "python":
            text = text.removesuffix(".py").replace("/", ".")
        last, shown = segments(text)[-1], f"`{text}`"
        form = Form(
            shown, text, _STATEMENTS[self.family].format(text), re.escape(last), None, is_sure
        )
        if self.family == "python":
            if not re.fullmatch(r"[\w.]+", text):
                return None
            dotted = {"kind": "attribute", "regex": f"^{re.escape(text)}$"}
            owner, _, member = text.rpartition(".")
            imports = rf"(?s)^(import|from) {re.escape(text)}\b|^from {owner} import.*\b{member}\b"
            either = [dotted, {"kind": "import_statement, import_from_statement", "regex": imports}]
            if owner.partition(".")[0] in sys.stdlib_module_names:
                return form._replace(rule={"any": either})  # `import os` brings `os.path` too
            return None if exact else form
        if self.family == "rust":
            parts = [re.escape(part) for part in text.replace("-", "_").split("::")]
            use = {
                "kind": "use_declaration",
                "regex": r"(?s)\buse\s+(::)?" + r"\b.*\b".join(parts) + r"\b",
            }
            path = {
                "kind": "scoped_identifier, scoped_type_identifier",
                "regex": f"^{'::'.join(parts)}(::|$)",
            }
            return form._replace(rule={"any": [use, path]}, example=form.example.replace("-", "_"))
        if self.family == "go" and not own and "." not in text:
            # `log/slog` is no part of `log`. And people write `ioutil` for `io/ioutil`.
            start = "" if "/" in text or text in ("log", "errors", "os") else "(.*/)?"
            source = {"field": "path", "regex": f"^.{start}{re.escape(text)}.$"}
            return form._replace(rule={"kind": "import_spec", "has": source})
        return form._replace(rule=self.rule(Shape("module", text))) if exact else form

    def _use(self, text: str, name: Name, verb: str) -> Form | None:
        if self.family == "python" and (keyword := re.fullmatch(r"(\w+)=(True|False|None)", text)):
            rule: Rule = {
                "kind": "keyword_argument",
                "regex": rf"^{keyword[1]}\s*=\s*{keyword[2]}$",
            }
            return Form(f"`{text}`", text, f"f({text})", keyword[1], rule, is_sure=True)
        if self.family in ("python", "javascript") and (
            mark := re.fullmatch(r"@([\w.]+)(\(\))?", text)
        ):
            rule = {"kind": "decorator", "regex": rf"^@{re.escape(mark[1])}\b"}
            example = f"@{mark[1]}\n" + (
                "def f(): pass" if self.family == "python" else "class A {}"
            )
            return Form(f"`{text}`", mark[1], example, f"@{re.escape(mark[1])}", rule)
        if verb == "assign":
            return self._assignment(text)
        if self.language == "tsx" and (tag := re.fullmatch(r"<([\w.]+) ?/?>", text)):
            rule = self.rule(Shape("call", f"<{tag[1]}>"))
            return Form(f"`<{tag[1]}>`", tag[1], f"<{tag[1]} />;", f"<{tag[1]}", rule, is_sure=True)
        if re.search(r"\w\.([cm]?[jt]sx?|py|go|rs|md|ya?ml|toml)$", text):
            return None
        if not (call := _CALL.fullmatch(re.sub(r"\.\*$", "", text))):
            return None
        is_called = call[3] is not None or name.noun == "call" or verb == "call"
        if not (subjects := self.subjects(call[2], is_called)):
            return None if call[1] or call[3] else self._word(call[2], name)
        first, last = subjects[0], segments(call[2])[-1]
        start = f"x{first}" if first[0] == "." and len(segments(first)) == 1 else first.lstrip(".")
        keyword = _KEYWORD.fullmatch(call[3] or "")
        if keyword and self.family == "python":
            detail = f"{keyword[1]}={keyword[2]}"
            shapes, example = [Shape("keyword", s, detail) for s in subjects], f"{start}({detail})"
        elif not _ANY_ARGUMENTS.fullmatch(call[3] or "") or (
            call[1] and self.family != "javascript"
        ):
            return None
        elif call[1]:
            kind: Any = "empty" if text == "new Date()" else "call"
            shapes, example = [Shape(kind, f"new {first}")], f"new {first}()"
        else:
            is_chain = len(segments(first)) > 1 and first[-1] != "!"
            is_chain = is_chain or (
                first[0] == "." and not is_called and self.family == "javascript"
            )
            shapes, example = (
                [Shape("name" if is_chain else "call", s) for s in subjects],
                f"{start}()",
            )
        rule = self.rule(*shapes)
        if self.family == "javascript" and self.language != "javascript" and last[0].isupper():
            rule = {
                "any": [rule, {"kind": "nested_type_identifier", "regex": f"^{re.escape(first)}$"}]
            }
        if self.family == "javascript" and is_listed(first, self.family, "functions"):
            # A file that imports the name does not use the global one.
            imported = {
                "kind": "import_statement",
                "has": {"kind": "import_clause", "regex": rf"\b{first}\b"},
            }
            rule = {
                "all": [rule],
                "not": {"inside": {"kind": "program", "stopBy": "end", "has": imported}},
            }
        if (
            self.family == "rust"
            and call[2].startswith("std::")
            and (used := self._module(call[2], False))
        ):
            rule = {"any": [rule, *alternatives(used.rule)[:1]]}
        is_member = any(len(segments(each)) == 1 and each[0] == "." for each in subjects)
        key = call[2].lstrip(".") if not keyword else f"{call[2]} {keyword[1]}"
        return Form(
            f"`{text}`",
            f"{call[1] or ''}{key}",
            example,
            self._clue(first),
            rule,
            self._is_sure(call[2]),
            is_member,
        )

    def _clue(self, subject: str) -> str:
        *owners, last = map(re.escape, segments(subject))
        if not owners or self.family == "rust":
            return last
        brought_in = f"|from {owners[0]} import|import {owners[0]} as" * (self.family == "python")
        return rf"{owners[-1]}\??\.{last}{brought_in}"

    def _assignment(self, text: str) -> Form | None:
        if self.family not in ("python", "javascript") or not re.fullmatch(r"\.?\w+(\.\w+)*", text):
            return None
        last = segments(text)[-1]
        if "." not in text and not is_listed(last, self.family, "methods"):
            return None
        target = text if "." in text[1:] else f"x.{last}"
        kinds = "assignment{0}, augmented_assignment{0}".format(
            "_expression" * (self.family == "javascript")
        )
        left = {
            "field": "left",
            "regex": f"^{re.escape(text)}$" if target == text else rf"\.{last}$",
        }
        return Form(
            f"an assignment to `{text}`",
            f"{last} assignment",
            f"{target} = y",
            last,
            {"kind": kinds, "has": left},
        )

    def subjects(self, name: str, is_called: bool) -> list[str]:
        """The ways in which code spells a function."""
        family, parts = self.family, segments(name)
        if ("::" in name or name[-1] == "!") and family != "rust":
            return []
        if name[0] == ".":
            return [name]
        if len(parts) > 1:
            if (
                is_listed(parts[0], family, "instances")
                or "prototype" in parts
                or (parts[0] in ("String", "Array") and is_listed(parts[-1], family, "methods"))
            ):
                return [f".{parts[-1]}"]
            if family == "rust" and parts[0] != "std" and name[-1] != "!":
                return [f".{'::'.join(parts[-2:])}"] * ("::" in name)
            return [name]
        if name[-1] == "!" or is_listed(name, family, "functions"):
            return [name]
        if is_listed(name, family, "macros"):
            return [f"{name}!"]
        if is_listed(name, family, "methods"):
            return [f".{name}"]
        return [name, f".{name}"] * is_called

    def _is_sure(self, name: str) -> bool:
        root = segments(name)[0]
        lists = ("functions", "methods", "macros") if len(segments(name)) == 1 else ("owners",)
        if self.family == "rust" and re.search("::|!", name):
            return True
        if "." in name[1:] and (self.family == "go") != name.rpartition(".")[2][0].isupper():
            return False  # Go exports with a capital, and the others seldom do
        return any(is_listed(root, self.family, each) for each in lists) or (
            "." in name[1:] and self._is_library(root)
        )

    def _word(self, text: str, name: Name) -> Form | None:
        """A lone name counts if it is spelt as only code is, or is an object that needs no import."""
        if self.family == "javascript" and text in ("console", "localStorage", "sessionStorage"):
            return Form(
                f"`{text}`", text, f"{text}.x()", text, self.rule(Shape("root", text)), True
            )
        if not re.search(r"[a-z][A-Z]|[A-Z]{2}[a-z]|\w_\w", text) and not (
            text[0].isupper() and self.family == "python" and text in ("Any", "Optional", "Union")
        ):
            return None
        kinds = {
            "python": "identifier",
            "go": "identifier, type_identifier, field_identifier",
            "rust": "identifier, type_identifier, field_identifier",
            "javascript": "identifier, property_identifier"
            + ", type_identifier" * (self.language != "javascript"),
        }
        rule = {"kind": kinds[self.family], "regex": f"^{re.escape(text)}$"}
        return Form(f"`{text}`", text, f"{text}()", re.escape(text), rule, is_common=True)
