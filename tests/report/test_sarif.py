from harness.errors import Place
from harness.report.sarif import MAX_RESULTS, SarifResult, sarif


def test_a_result_and_its_rule():
    first = SarifResult("r", "failure", "see [a](b)", Place("my dir/é:#.py", 0))
    (run,) = sarif([first, first._replace(level="notice", help="Why.")])["runs"]
    assert run["tool"]["driver"]["rules"] == [
        {"id": "r", "shortDescription": {"text": "r"}, "help": {"text": "Why."}}
    ]
    assert [result["level"] for result in run["results"]] == ["error", "note"]
    assert run["results"][0]["message"] == {"text": "see \\[a\\](b)"}
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20dir/%C3%A9%3A%23.py"},
        "region": {"startLine": 1},
    }


def test_what_is_left_out_is_said():
    results = [SarifResult("r", "error", "m", Place("a"))] * (MAX_RESULTS + 1)
    (run,) = sarif(results, ["b was skipped"])["runs"]
    notes = [n["message"]["text"] for n in run["invocations"][0]["toolExecutionNotifications"]]
    assert len(run["results"]) == MAX_RESULTS
    assert notes == ["b was skipped", "Only the first 25,000 of 25,001 results are listed."]
