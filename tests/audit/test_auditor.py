import pytest

from harness.audit.auditor import opinions
from harness.audit.model import Evidence, Verdict
from harness.errors import Place
from harness.records.constraints import Constraint
from harness.report.opinions import opinions_json, opinions_markdown, opinions_text
from tests.rigs import model_server
from tests.rigs.model_server import Fault, answer, call

model = model_server.model
CITED = {"file": "ci/layers.sh", "line": 2, "quote": "|| true"}


def verdict(name, status="unknown"):
    declared = Constraint(name, "No cycles.", "deterministic", Place("HARNESS.md"), tool="a script")
    return Verdict(declared, status, evidence=[Evidence("ci/layers.sh", 1, "set -e")])


@pytest.fixture
def tree(repo):
    return repo.write({"ci/layers.sh": "set -e\nlayers || true\n", ".env": "A=private"}).tree()


def opinion(*citations, reason="It cannot fail."):
    return answer(opinion="does-not-check", reason=reason, citations=citations)


def test_only_unknown_constraints_get_a_cited_opinion_and_their_status_stays(tree, model):
    verdicts = [verdict("layers"), verdict("lint", "enforced")]
    model.script(call("read", path="ci/layers.sh"), opinion(CITED, reason="@ann <b>no</b>"))
    result = opinions(tree, verdicts)
    assert verdicts[0].status == "unknown" and len(model.requests) == 2
    evidence = [{"file": "ci/layers.sh", "line": 2, "text": "layers || true"}]
    assert opinions_json(result)["opinions"] == [
        {
            "id": "layers",
            "opinion": "does-not-check",
            "reason": "@ann <b>no</b>",
            "evidence": evidence,
        }
    ]
    assert "ci/layers.sh:2  layers || true" in opinions_text(result)
    page = opinions_markdown(result)
    assert "agent's opinions (never counted as enforced)" in page
    assert "<b>" not in page and "@ann" not in page


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (opinion(), "cites no line"),
        (opinion(CITED | {"line": 1}), "not at ci/layers.sh:1"),
        (opinion({"file": ".env", "line": 1, "quote": "A=pr"}), "not at .env:1"),
        (Fault(429), "rate limit"),
    ],
)
def test_an_unfounded_opinion_or_a_fault_is_not_evaluated(tree, model, reply, reason):
    model.otherwise = reply
    result = opinions(tree, [verdict("layers")])
    assert result.opinions == [] and reason in result.not_evaluated["layers"]


def test_with_no_key_each_touched_constraint_says_why(tree):
    touched = opinions(tree, [verdict("layers")], changed=["ci/layers.sh"])
    assert "layers: not evaluated: ANTHROPIC_API_KEY is not set" in opinions_text(touched)
    assert opinions_markdown(opinions(tree, [verdict("layers")], changed=["src/a.py"])) == ""
