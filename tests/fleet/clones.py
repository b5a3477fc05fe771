"""A folder of small repositories, and a question to put to them all."""

from tests.support import Repo, workflow

CI = ".github/workflows/ci.yml"
TYPED = "rule: The source type-checks.\nenforcement: deterministic\ntool: {}\n"
SHARED = {f"shared/typed/{tool}.yaml": TYPED.format(tool) for tool in ("mypy", "tsc")}
MEMBERS = {
    "api": {CI: workflow("mypy ."), "app.py": ""},
    "billing": {CI: workflow("mypy . || true"), "app.py": ""},
    "docs": {"index.md": ""},
    "web": {CI: workflow("npx tsc"), "tsconfig.json": "{}", "app.ts": ""},
}
TYPED_IN = {"api": "enforced", "billing": "unenforced", "docs": "not-applicable", "web": "enforced"}


class Fleet:
    def __init__(self, folder, home):
        self.folder, self.home = folder, home.write(SHARED)
        self.members = {}
        for name, files in MEMBERS.items():
            self.add(name, files)

    def add(self, name, files):
        self.members[name] = Repo(self.folder / name)
        self.members[name].commit(files)

    def run(self, *words, source=None, form="json"):
        source = str(source or self.folder)
        options = ("--constraints", "shared", "--format", form, "--jobs", "1")
        return self.home.harness("fleet", source, *options, *words)


def typed(result):
    rows = result["repositories"]
    return {row["name"]: "error" if row["error"] else row["shared"][0]["status"] for row in rows}
