"""A mistake as the sentence and the id of the rule against it."""

from collections.abc import Sequence

from harness.propose.examples.constructs import constructs
from harness.propose.examples.shapes import Shape
from harness.text.escape import counted
from harness.text.ids import slug

# For each kind of shape that is more than a ban: the sentence, and the id.
_FORMS = {
    "keyword": ("Do not pass `{detail}` to {names}", "no-{detail}-in-{name}"),
    "built": ("Do not hand {names} a string that is pieced together", "no-built-string-in-{name}"),
    "literal": ("Do not hand {names} a value that is written at the call", "no-literal-in-{name}"),
    "given": ("Do not hand {names} the result of `{detail}`", "no-{detail}-in-{name}"),
    "looped": ("Do not call {names} in a loop", "no-{name}-in-loops"),
    "asynchronous": ("Do not call {names} in an async function", "no-{name}-in-async"),
    "inner": ("Import {names} only through the entry point", "no-deep-{name}-imports"),
    "lacks": ("Pass `{detail}` to {names}", "{name}-with-{detail}"),
    "few": ("Pass {names} at least {more}", "{name}-arguments"),
    "outside": ("Use {names} only with `{detail}`", "{name}-with-{detail}"),
    "undecorated": ("Mark with `{detail}` whatever is marked with {names}", "{name}-with-{detail}"),
}


def _shown(shape: Shape, language: str) -> str:
    if shape.kind == "construct":
        return constructs(language)[shape.subject].say
    subject = shape.subject
    if subject.startswith(".") and subject.count(".") + subject.count("::") > 1:
        subject = subject[1:]
    subject += "/*" * (shape.kind == "inner" and bool(shape.detail))
    called = shape.kind in ("call", "empty") and subject[-1].isalnum()
    return f'`"{subject}"`' if shape.kind == "text" else f"`{subject}{'()' * called}`"


def rule_sentence(shapes: Sequence[Shape], language: str, instead: str, where: str = "") -> str:
    """`instead` is the name of what to use, and `where` says where the rule holds."""
    first = shapes[0]
    shown = list(dict.fromkeys(_shown(shape, language) for shape in shapes))
    if first.kind in _FORMS:
        count = int(first.detail) + 1 if first.kind == "few" else 0
        more = counted(count, "argument")
        said = _FORMS[first.kind][0].format(
            names=" or ".join(shown), detail=first.detail, more=more
        )
    else:
        own = constructs(language)[first.subject].instead if first.kind == "construct" else ""
        verb = "import" if first.kind in ("import", "module") else "use"
        better = f"`{instead}`" if instead else own
        said = f"Do not {verb} {' or '.join(shown)}"
        if better:
            said = f"{verb.title()} {better} in place of {' and '.join(shown)}"
    return f"In {where}, {said[0].lower()}{said[1:]}." if where else f"{said}."


def rule_id(shapes: Sequence[Shape]) -> str:
    first = shapes[0]
    name = "-".join(slug(first.subject).split("-")[-2:]) if first.kind != "construct" else ""
    form = _FORMS[first.kind][1] if first.kind in _FORMS else "no-{name}"
    return slug(form.format(name=name or first.subject, detail=first.detail))
