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
