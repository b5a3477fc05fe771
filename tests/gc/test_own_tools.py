"""gc reads a team's own spec as it reads a built-in one."""

from tests.gc.sweeping import commit_days_ago, found

SPEC = """
role: lint
programs: [acme]
files: ["*.acme"]
configs: ["pyproject.toml#tool.acme"]
excludes: [--exclude, files.skip]
ignore_files: [.acmeignore]
suppressions: {waive: "; waive"}
"""


def test_its_exclusions_die_with_their_files(repo):
    config = {
        "pyproject.toml": '[tool.acme.files]\nskip = ["billing"]\n',
        ".acmeignore": "billing/",
    }
    repo.commit({".harness/tools/acme.yaml": SPEC, "billing/a.acme": "a\n", **config})
    assert found(repo, "dead-config") == []
    repo.commit({"billing/a.acme": None})
    places = sorted(finding.partition(" '")[0] for finding in found(repo, "dead-config"))
    assert places == [".acmeignore:1: The pattern", "pyproject.toml:2: acme's skip"]


def test_its_suppressions_are_counted_in_its_files(repo):
    files = ("plans/a.acme", "notes/a.txt")
    commit_days_ago(
        repo, 120, {".harness/tools/acme.yaml": SPEC, **dict.fromkeys(files, "a\n" * 50)}
    )
    repo.commit(dict.fromkeys(files, "a\n" * 50 + "b ; waive\n" * 6))
    [finding] = found(repo, "suppression-growth")
    assert finding.startswith("plans/a.acme:51: ") and "(waive +6)" in finding
