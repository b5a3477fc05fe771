pip-audit:
  violation: {requirements.txt: ""}
  fails: [python -m pip_audit -r requirements.txt, {uses: pypa/gh-action-pip-audit@v1}]
  idle: [pip-audit --dry-run]
pyrefly:
  version: "1.4"
  project: {a.py: "a: int = 1\n", pyrefly.toml: ""}
  violation: {a.py: "a: str = 1\n"}
deptry:
  version: "0.25"
  project: {pyproject.toml: "[project]\nname = \"a\"\ndependencies = []\n"}
  violation: {a.py: "import missing\n"}
vulture:
  version: "2.16"
  project: {lib/b.py: ""}
  violation: {src/a.py: "import os\n"}
  passes: [vulture lib, {run: vulture, pyproject.toml: "[tool.vulture]\npaths = [\"lib\"]\n"}]
  unknown: [vulture . --exclude rc]
import-linter:
  version: "2.16"
  project: {p/__init__.py: "", p/a.py: "", p/b.py: "", .importlinter: "[importlinter]\nroot_package = p\n[importlinter:contract:1]\nname = a\ntype = layers\nlayers =\n  p.b\n  p.a\n"}
  violation: {p/a.py: "import p.b\n"}
pyflakes:
  version: "4.1"
  project: {b.py: ""}
  violation: {a.py: "import os\n"}
  passes: [pyflakes b.py]
yapf:
  version: "0.43"
  project: {a.py: "a = 1\n"}
  violation: {a.py: "a=1\n"}
  passes: [yapf a.py]
  rewrites: [yapf -ir .]
