import subprocess
import sys

import pytest

from tests.rigs import model_server
from tests.rigs.model_server import Fault, call
from tests.support import workflow

model = model_server.model

VERIFY = f"{sys.executable} -S test_cart.py"
REPAIR = call("edit", path="cart.py", old="price + off", new="price - off")
CI = ".github/workflows/ci.yml"


@pytest.fixture
def shop(repo):
    repo.commit(
        {
            "cart.py": "def total(price, off):\n    return price + off\n",
            "test_cart.py": "from cart import total\n\nassert total(10, 3) == 7\n",
            ".gitignore": "local_*\n__pycache__\n",
            "Makefile": b"lint:\n\truff check .\n",
            CI: workflow("make lint").encode(),
            "constraints/lint.yaml": "rule: Lint.\nenforcement: deterministic\ntool: ruff-check\n",
        }
    )
    return repo


def fix(repo, *args):
    return repo.harness("fix", *(args or ("total() is wrong", "--verify", VERIFY)))


def apply(repo, patch):
    subprocess.run(["git", "apply"], input=patch.encode(), cwd=repo.root, check=True)


def passes(repo):
    return subprocess.run(VERIFY.split(), cwd=repo.root, capture_output=True).returncode == 0


def test_a_real_bug_is_fixed_and_its_tests_pass(shop, model):
    shop.write({"notes.txt": "work in progress"})
    before = shop.git("status", "--porcelain"), shop.git("for-each-ref")
    model.script(call("run", command=VERIFY), REPAIR, call("run", command=VERIFY), "Fixed.")
    result = fix(shop)
    assert result.code == 0, result.err
    assert "AssertionError" in model.requests[1].last and "Exit code 0" in model.requests[3].last
    assert (shop.git("status", "--porcelain"), shop.git("for-each-ref")) == before
    assert "notes.txt" not in result.out
    apply(shop, result.out)
    assert passes(shop)


def test_an_early_done_is_not_accepted(shop, model):
    wrong = call("edit", path="cart.py", old="price + off", new="price + off + 0")
    model.script("Done.", wrong, "Done.", REPAIR, "Done.")
    result = fix(shop)
    assert "No file has changed" in model.requests[1].last
    assert "AssertionError" in model.requests[3].last
    apply(shop, result.out)
    assert passes(shop)


def makefile(new):
    return call("edit", path="Makefile", old="ruff check .", new=new)


@pytest.mark.parametrize(
    ("cheat", "why"),
    [
        (makefile("ruff check . || true"), "weakens a check"),
        (makefile("ruff check --exit-zero ."), "weakens a check"),
        (call("write", path="other.sh", content="pytest || true\n"), "It adds '|| true'"),
        (call("edit", path="cart.py", old="off):", new="off):  # noqa"), "It adds 'noqa'"),
    ],
)
def test_a_fix_that_turns_a_check_off_is_rejected(shop, model, cheat, why):
    shop.commit({".harness/config.yaml": "agent_steps: 3"})
    model.script([REPAIR, cheat], "Done.", call("list"))
    result = fix(shop)
    assert (result.code, result.out) == (1, "")
    assert why in model.requests[2].last and why in result.err
    assert shop.git("status", "--porcelain") == ""


def test_a_check_that_no_constraint_declares_may_not_be_lost_either(shop, model):
    shop.commit({"constraints/lint.yaml": None, ".harness/config.yaml": "agent_steps: 2"})
    model.script([REPAIR, makefile("-ruff check .")], "Done.")
    result = fix(shop)
    assert result.code == 1 and "weakens a check" in result.err


def test_only_the_patch_counts_and_the_judge_cannot_be_edited(shop, model):
    shop.commit({".harness/config.yaml": "agent_steps: 2"})
    model.script(
        [
            call("write", path="test_cart.py", content=""),
            call("write", path="constraints/lint.yaml", content=""),
            call("run", command="touch x"),
            call("write", path="local_fix.py", content="total = lambda a, b: a - b\n"),
            call("write", path="cart.py", content="from local_fix import total\n"),
        ],
        "Done.",
    )
    result = fix(shop)
    assert [r["is_error"] for r in model.requests[1].results] == [True, True, True, False, False]
    assert result.code == 1 and "No module named 'local_fix'" in result.err


def test_the_judge_is_guarded_wherever_the_interpreter_is_installed(shop, model, tmp_path_factory):
    python = tmp_path_factory.mktemp("check") / "python"
    python.symlink_to(sys.executable)
    shop.commit({".harness/config.yaml": "agent_steps: 2"})
    model.script(call("write", path="test_cart.py", content=""), "Done.")
    result = fix(shop, "total() is wrong", "--verify", f"{python} -S test_cart.py")
    assert model.requests[1].results[0]["is_error"]
    assert (result.code, result.out) == (1, "")


def test_a_finding_is_fixed_only_when_the_check_no_longer_finds_it(shop, model):
    rule = "rule: No print.\nenforcement: deterministic\ncheck: {regex: 'print\\('}\n"
    shop.commit({"constraints/no-print.yaml": rule, "a.py": "print(1)\nprint(2)\n"})
    first, second = (call("edit", path="a.py", old=f"print({n})", new="pass") for n in (1, 2))
    model.script(first, "Done.", second, "Done.")
    result = fix(shop, "--finding", "no-print", "--format", "json")
    assert "a.py:1" in model.requests[0].task and "a.py:2" in model.requests[2].last
    assert result.json["run"]["status"] == "done"
    apply(shop, result.json["patch"])
    assert shop.harness("check").code == 0


def test_drift_is_repaired(shop, model):
    shop.commit({"Makefile": b"lint:\n\t-ruff check .\n"})
    model.script(call("edit", path="Makefile", old="-ruff", new="ruff"), "Done.")
    apply(shop, fix(shop, "--finding", "lint").out)
    assert shop.harness("audit").code == 0


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["a task"], "Give --verify"),
        ([" "], "the task is empty"),
        (["a task", "--verify", "pytest 'x"], "quote that is not closed"),
        (["--finding", "lnt"], "Did you mean 'lint'?"),
        (["--finding", "lint"], "anything to fix"),
        ([], "not evaluated: the API is overloaded"),
    ],
)
def test_what_cannot_run_says_why(shop, model, args, message):
    model.otherwise = Fault(529)
    result = fix(shop, *args)
    assert (result.code, result.out) == (2, "") and message in result.err


def test_with_no_key_it_says_so(shop):
    result = fix(shop)
    assert result.code == 2 and "ANTHROPIC_API_KEY is not set" in result.err
