"""Small repositories with a history, and what `harness propose` makes of them."""

import datetime

import yaml

from harness.records.ledger import Pull, ledger_files
from harness.records.reflection_writer import NewReflection, reflection_file
from tests.support import workflow

CI = ".github/workflows/ci.yml"
WHEN = datetime.datetime(2026, 9, 1, tzinfo=datetime.UTC)
MIGRATE = (
    "Tests failed until the test database was migrated. | Run migrations before integration tests.",
    "The test database had no migrations. | Apply pending migrations before the integration tests.",
    "The test database keeps its old schema. | Migrate the test database, then run the tests.",
)
TIMEOUT = (
    "A worker hung on an HTTP call with no timeout. | Every HTTP call sets a timeout.",
    "The webhook's HTTP call had no timeout. | Pass a timeout to each HTTP call.",
    "An HTTP call without a timeout stalled the export. | HTTP calls need a timeout.",
)
NO_TIMEOUT = {"bad": ("requests.get(url)",), "good": ("requests.get(url, timeout=5)",)}


def reflections(lines, signal="workflow", month=3, **fields):
    """One file for each "surprise | proposal". A list gives each its own value of a field."""
    files = {}
    for n, line in enumerate(lines):
        own = {name: each[n] if isinstance(each, list) else each for name, each in fields.items()}
        surprise, _, proposal = line.partition(" | ")
        day = datetime.date(2026, month, 1) + datetime.timedelta(n)
        own["signal"] = signal[n] if isinstance(signal, list) else signal
        entry = NewReflection(day, "ann", f"Task {n}", surprise, proposal)
        path, text = reflection_file(entry._replace(**own), f"entry-{n}")
        files[path] = text.encode()
    return files


def constraint(name, rule, enforcement="unverified", **more):
    text = yaml.safe_dump({"rule": rule, "enforcement": enforcement, **more}, sort_keys=False)
    return {f"constraints/{name}.yaml": text.encode()}


def python_shop(*steps, select='["F"]'):
    """ruff is enforced and declared, so it gives no proposal of its own."""
    return {
        CI: workflow(*(steps or ["ruff check ."])).encode(),
        "pyproject.toml": f"[tool.ruff.lint]\n# agreed in March\nselect = {select}\n",
        "src/shop/cart.py": "TOTAL = 0\n",
        "src/shop/tax.py": "RATE = 0\n",
        **constraint("lint", "The code passes ruff.", "deterministic", tool="ruff-check"),
    }


def pull(number, **fields):
    return Pull.model_validate({"number": number, "closed": WHEN, "merged": True, **fields})


def keep_ledger(repo, *records):
    repo.git("switch", "-q", "--orphan", "harness-data")
    repo.commit(ledger_files(*records))
    repo.git("switch", "-q", "main")


class Proposed:
    def __init__(self, repo):
        self.result = repo.harness("propose", "--format", "json")
        assert self.result.code == 0, self.result.err
        assert repo.git("status", "--porcelain") == ""
        self.all = self.result.json["proposals"]
        self.kinds = [each["kind"] for each in self.all]
        self.reasons = "\n".join(each["reason"] for each in self.result.json["skipped"])

    @property
    def one(self):
        assert len(self.all) == 1, (self.kinds, self.reasons)
        return self.all[0]

    @property
    def files(self):
        return {change["file"]: change["text"] for change in self.one["changes"]}


def proposed(repo, *files):
    repo.commit({name: text for each in files for name, text in each.items()})
    return Proposed(repo)


def merge(repo, proposal):
    result = repo.harness("propose", "--apply", proposal["id"])
    assert result.code == 0, result.err
    repo.commit()


def statuses(repo):
    return {
        c["id"]: c["status"] for c in repo.harness("audit", "--format", "json").json["constraints"]
    }
