"""Declare a `check` constraint, and read what `harness check` finds."""

import yaml

from harness.check.run import run_checks

# Put together here, so that this file holds no token.
TOKEN = "ghp_" + "R4nd0mT0k3nV4lu3Zq8Wx7Yc6Vb5Nm2Lk1Jh"


def declared(check, name="rule", **keys):
    data = {"rule": "The rule.", "enforcement": "deterministic", "check": check, **keys}
    return {f"constraints/{name}.yaml": yaml.safe_dump(data).encode()}


def places(repo, base=None):
    result = run_checks(repo.root, base)
    assert result.errors == []
    return [str(finding.place) for finding in result.findings]
