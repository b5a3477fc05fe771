from tests.tools.calls import overall, react


def test_an_analysis_only_reports(repo):
    assert overall(repo, "codeql database analyze db") == "codeql prints"
    assert react(repo, "codeql database analyze db", "a.py") == "prints"
    assert overall(repo, "codeql database create db") is None
