"""The evaluation's arithmetic. A scripted model says nothing about the prompt's quality."""

from benchmarks.enforcer.evaluate import load_cases, main
from tests.rigs import model_server
from tests.rigs.model_server import Fault, answer

model = model_server.model


def test_half_of_at_least_30_cases_break_their_rule():
    cases = list(load_cases())
    assert len(cases) >= 30 and sum(bool(case.labelled) for case in cases) * 2 == len(cases)


def test_precision_recall_and_cost(model, capsys):
    def at(file, line, quote):
        cited = {"file": file, "line": line, "quote": quote}
        return answer(findings=[{"id": "exact-money", "message": "A float.", **cited}])

    clean = answer(findings=[])
    model.script(at("shop/imports.py", 2, "float("), clean, Fault(400))
    model.script(at("shop/imports.py", 4, "float("), clean, clean)
    assert main(["--only", "exact-money", "--price", "1000", "0"]) == 2
    out = capsys.readouterr().out
    assert "6 (model-labelled), 1 not evaluated" in out
    assert "precision  0.50 (1/2)" in out and "recall     0.33 (1/3)" in out
    tokens = int(out.partition("tokens")[2].split()[0].replace(",", ""))
    assert f"cost       ${tokens / 1000:.2f}," in out
