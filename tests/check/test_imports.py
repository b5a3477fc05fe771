import pytest

from tests.check.declaring import declared, places


def layers(source, *forbid):
    return declared({"imports": {"from": source, "forbid": list(forbid)}})


def marked(path, text):
    return [f"{path}:{n}" for n, line in enumerate(text.split("\n"), 1) if line.endswith("bad")]


PYTHON = """\
import os, app.db as d  # bad
import app.dbutil, app, db
from app import dbutil, db  # bad
from app.db.models import *  # bad
from app import *
from . import db
from .. import db  # bad
from ..db import (  # bad
    X)
from ....... import db
text = "import app.db"  # import app.db
type Alias[T] = list[T]
def late():
    importlib.import_module("app.db")  # bad
    __import__(f"app.{db}")
    import requests.auth  # bad
    from . import requests
"""


@pytest.mark.parametrize("root", ["", "src/", "services/api/"])
@pytest.mark.parametrize("as_folders", [False, True])
def test_python(repo, root, as_folders):
    names = (f"{root}app/web/", f"{root}app/db.py") if as_folders else ("app.web", "app.db")
    repo.write(layers(*names, "requests") | {f"{root}app/__init__.py": ""})
    repo.write({f"{root}app/web/a.py": PYTHON, f"{root}app/web/__init__.py": "from .. import db"})
    others = (f"{root}app/website.py", "tests/app/web/test_a.py", "tests/app/__init__.py")
    repo.write(dict.fromkeys(others, "import app.db"))
    assert places(repo) == [f"{root}app/web/__init__.py:1", *marked(f"{root}app/web/a.py", PYTHON)]


def test_a_layer_inside_the_other_may_import_itself(repo):
    repo.write({"app/db/a.py": "import app.db.b\nimport app.web", "app/web.py": "import app.db"})
    assert places(repo.write(layers("app", "app.db"))) == ["app/web.py:1"]
    assert places(repo.write(layers("app.db", "app"))) == ["app/db/a.py:2"]


SCRIPT = """\
import a from "../db";  // bad
import type { B } from '../db/index.js';  // bad
import "./db";
import c from "../dbutil";
export * from "@/db/models";  // bad
export const d = "../db";
const e = require("../db");  // bad
const f = await import(`../db`);  // bad
import g = require("../db");  // bad
import fs from "node:fs/promises";  // bad
import h from "./fs";
"""


def test_typescript_with_aliases_from_an_extended_config(repo):
    repo.write(layers("src/web", "src/db", "fs") | {"src/web/a.ts": SCRIPT})
    repo.write({"tsconfig.json": '{"extends": "./config/base", /* c */}'})
    repo.write({"config/base.json": '{"compilerOptions": {"paths": {"@/*": ["../src/*"]}}}'})
    assert places(repo) == marked("src/web/a.ts", SCRIPT)


GO = """\
package web
import "example.com/shop/internal/db"  // bad
import (
    alias "example.com/shop/internal/db/sql"  // bad
    "example.com/shop/internal/dbutil"
    "example.com/other/internal/db"
)
"""


@pytest.mark.parametrize("prefix", ["", "api/", "example.com/shop/"])
def test_go(repo, prefix):
    repo.write(layers(f"{prefix}internal/web", f"{prefix}internal/db"))
    repo.write({"api/go.mod": "module example.com/shop\n", "api/internal/web/a.go": GO})
    assert places(repo) == marked("api/internal/web/a.go", GO)


def ordered(*layers, **more):
    return declared({"imports": {"layers": list(layers)}}, **more)


SHOP = {f"app/{name}.py": "" for name in ("__init__", "web", "billing", "search", "db", "util")}
ORDER = ("app.web", ["app.billing", "app.search"], "app.db")


@pytest.mark.parametrize(
    ("path", "text", "allowed"),
    [
        ("web", "from app import billing, search, db", True),
        ("billing", "import app.db, app.billing, app.util, os", True),
        ("util", "import app.web", True),
        ("billing", "import app.web", False),
        ("billing", "from . import search", False),
        ("search", "def late():\n    from app.billing import total", False),
        ("db", "from app import web", False),
    ],
)
def test_a_layer_imports_only_those_below_it(repo, path, text, allowed):
    repo.write(SHOP | ordered(*ORDER) | {f"app/{path}.py": text})
    assert places(repo) == ([] if allowed else [f"app/{path}.py:{len(text.splitlines())}"])


@pytest.mark.parametrize("peers", ["app.billing, app.search", "app.billing | app.search"])
def test_peers_may_be_typed_on_one_line(repo, peers):
    repo.write(SHOP | ordered("app.web", peers) | {"app/search.py": "import app.billing"})
    assert places(repo) == ["app/search.py:1"]


def test_a_file_belongs_to_the_innermost_layer(repo):
    repo.write(SHOP | ordered("app", "app.db") | {"app/web.py": "from app import db, util"})
    repo.write({"app/db.py": "from app.db import x\nimport app.web\nfrom app import db"})
    assert places(repo) == ["app/db.py:2"]


def test_layers_of_folders_in_typescript(repo):
    repo.write({"src/ui/a.ts": "import '../data/b'", "src/data/b.ts": "f();\nimport '../ui/a'"})
    assert places(repo.write(ordered("src/ui", "src/data"))) == ["src/data/b.ts:2"]


def test_a_misspelt_layer_does_not_pass(repo):
    result = repo.write(SHOP | ordered("app.web", "app.bd")).harness("check")
    assert "no file lies in app.bd" in result.out


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        ({"layers": "app.web"}, "must be a list"),
        ({"layers": ["app.web"]}, "at least two"),
        ({"layers": ["app.web", "app.*"]}, "'app.*' is not one module"),
        ({"layers": ["app.web", ["app.db", "app.web"]]}, "'app.web' is listed twice"),
        ({"layers": ["app.web", {"app": "db"}]}, "a layer is a module or folder"),
        ({"layers": ["app.web", "app.db"], "from": "app"}, "does not go with 'layers'"),
    ],
)
def test_bad_layers_name_their_cause(repo, check, cause):
    result = repo.write(SHOP | declared({"imports": check})).harness("check")
    assert result.code == 2
    assert cause in result.err
