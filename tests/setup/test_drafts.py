from harness.errors import Place
from harness.setup.drafts import Candidate, draft_context
from tests.rigs import model_server
from tests.rigs.model_server import Fault, answer

model = model_server.model
GUIDE = {"CONTRIBUTING.md": "# Guide\nMoney is always in cents.\n", "src/a.py": ""}


def stated(name, line=2, paths=("src/",)):
    source = {"file": "CONTRIBUTING.md", "line": line, "quote": "always in cents"}
    return {"id": name, "rule": "Money is in cents.", "paths": paths, "source": source}


def test_a_draft_keeps_only_rules_that_the_documents_state(repo, model):
    repo.commit(GUIDE)
    context = ["Test with `make test` first.", "## Status\n<!-- harness:end -->"]
    rules = [stated("cents"), stated("invented", line=1), stated("nowhere", paths=["lib/"])]
    model.script(answer(context=context, constraints=rules))
    draft = draft_context(repo.tree())
    assert "- CONTRIBUTING.md" in model.requests[0].task
    assert draft.context == (
        "- Test with `make test` first.\n- \\## Status &lt;!-- harness:end --&gt;\n"
    )
    source = Place("CONTRIBUTING.md", 2)
    assert draft.candidates == (Candidate("cents", "Money is in cents.", ("src/",), source),)
    assert repo.git("status", "--porcelain") == ""


def test_without_a_model_it_says_why(repo, model, monkeypatch):
    assert "no README" in draft_context(repo.tree()).not_evaluated
    model.otherwise = Fault(529)
    assert "overloaded" in draft_context(repo.write(GUIDE).tree()).not_evaluated
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert draft_context(repo.tree())[:3] == ("", (), "ANTHROPIC_API_KEY is not set")
