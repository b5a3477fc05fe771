import json
import random

import pytest

from harness.errors import Unreadable
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Object, Opaque


def plain(value):
    if isinstance(value, Object):
        return {entry.key: plain(entry.value) for entry in value.entries}
    if isinstance(value, Opaque):
        return f"?{value.name}"
    return [plain(item) for item in value] if isinstance(value, list) else value


def read(repo, text, name="config.ts"):
    return plain(read_settings(repo.write({name: text}).tree(), name))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("const a = [1]; export default [...a, `b`, /* c */ a[0]] as const", [1, "b", 1]),
        ("const k = 'a'; module.exports = { [k]: true, k }", {"a": True, "k": "a"}),
        ("const { b: c } = { b: 2 }; export { c as default }", 2),
        ("function f(a, b = 2) { const c = [a, b]; return c }\nexport default f(1)", [1, 2]),
        ("export default async () => [1].concat([2])", [1, [2]]),
        ("const { x } = require('p'); module.exports = x.y(1)", "?p#.x.y()"),
        ("import * as p from 'p'; export default p.default.x", "?p#.x"),
        ("import data from './data.json'; export default data.a", [1]),
        ("import { a } from './data.js'; export default a", 3),
        ("const a = [1]; if (x) a.push(2); export default a", "?"),
        ("const a = { b: 1 }; a.b = 0; export default a", "?"),
        ("const a = { b: 1 }; delete a.b; export default a", "?"),
        ("const a = { b: 1 }; Object.assign(a, x); export default a", "?"),
        ("module.exports = { b: 1 }; module.exports.b = 0", "?"),
        ("export default () => { if (x) return 1; return 2 }", "?"),
    ],
)
def test_values(repo, text, expected):
    repo.write({"data.json": '{"a": [1]}', "data.ts": "export const a: number = 3"})
    assert read(repo, text) == expected


BOMB = "".join(f"const a{n + 1} = [a{n}, a{n}];" for n in range(60))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("export default [{ a: 1 ]] %", "syntax error"),
        ("const a = [a]; export default a", "refer to themselves"),
        ("import a from './config'; export default a", "refer to themselves"),
        (f"const a0 = [1]; {BOMB} export default a60", "steps"),
    ],
)
def test_refusals(repo, text, cause):
    with pytest.raises(Unreadable, match=cause):
        read(repo, text)


def test_json_reads_the_same_as_code(repo):
    def value(depth):
        if depth == 0:
            return rng.choice([None, True, 7, "a", 'b"c', "d\\e", "**/*.{js,ts}"])
        items = [value(rng.randrange(depth)) for _ in range(rng.randrange(4))]
        return rng.choice([items, {f"k-{n}": item for n, item in enumerate(items)}])

    rng = random.Random(1)
    data = [value(4) for _ in range(200)]
    assert read(repo, f"export default {json.dumps(data)}", "config.js") == data
