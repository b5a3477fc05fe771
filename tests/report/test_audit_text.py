from tests.support import workflow


def test_a_gap_that_concerns_no_rule_lists_none(repo):
    only_src = {"pull_request": {"paths": ["src/**"]}}
    repo.commit(
        {
            ".github/workflows/ci.yml": workflow("python check.py", on=only_src),
            "check.py": "raise SystemExit(1)\n",
            "constraints/a.yaml": """
                rule: No print.
                enforcement: deterministic
                tool: python check.py
                rules: [no-print]
                paths: ["*.js"]
                """,
            "src/a.js": "",
            "lib/b.js": "",
        }
    )
    assert "  why: The workflow's path filter" in repo.harness("audit").out
