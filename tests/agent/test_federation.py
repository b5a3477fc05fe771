"""Signing in with the job's identity, whose tokens each work once."""

import os

import pytest

from harness.agent.access import no_key
from harness.agent.federation import shared_client
from harness.repo.command import git
from harness.repo.process import run_shell
from tests.rigs.model_server import RUNNER_TOKEN, Fault

RUNNER = ("ACTIONS_ID_TOKEN_REQUEST_URL", "ACTIONS_ID_TOKEN_REQUEST_TOKEN")


@pytest.fixture(autouse=True)
def federated(model, monkeypatch):
    shared_client.cache_clear()
    model.otherwise = "Done."
    for name, value in model.federation.items():
        monkeypatch.setenv(name, value)


def test_the_commands_of_one_process_share_one_exchange(model, run, monkeypatch):
    monkeypatch.delenv(RUNNER[0])
    monkeypatch.setenv("ANTHROPIC_IDENTITY_TOKEN", model.identity())
    assert [run().answer for _ in range(3)] == ["Done."] * 3
    assert len(model.access_tokens) == 1


def test_a_new_process_and_an_expired_token_get_a_new_identity(model, run):
    assert [run().answer, run().answer, len(model.identities)] == ["Done.", "Done.", 1]
    shared_client.cache_clear()
    model.token_seconds = 1
    assert [run().answer, run().answer, len(model.access_tokens)] == ["Done.", "Done.", 3]


def test_the_workflows_own_token_serves_when_the_runner_does_not(model, run, monkeypatch, tmp_path):
    (tmp_path / "token").write_text(model.identity() + "\n")
    monkeypatch.setenv("ANTHROPIC_IDENTITY_TOKEN_FILE", str(tmp_path / "token"))
    model.runner_fault = Fault(403)
    assert run().answer == "Done."
    (tmp_path / "token").unlink()
    shared_client.cache_clear()
    assert "ANTHROPIC_IDENTITY_TOKEN_FILE" in run().record.reason


@pytest.mark.parametrize(
    ("where", "fault", "status"),
    [
        ("runner_fault", Fault(403), "unauthorized"),
        ("runner_fault", Fault(200, body=b"<html>"), "unreachable"),
        ("exchange_fault", Fault(400), "unauthorized"),
        ("exchange_fault", Fault(503), "unreachable"),
    ],
)
def test_a_failed_sign_in_is_named(model, run, monkeypatch, where, fault, status):
    monkeypatch.setattr("harness.agent.client.ATTEMPTS", 1)
    setattr(model, where, fault)
    record = run().record
    assert (record.status, "identity federation failed" in record.reason) == (status, True)


def test_no_token_reaches_a_message_or_a_child(repo, model, run, monkeypatch, caplog):
    model.token_seconds = 100  # so near its end that the SDK renews it, and logs a failure
    run()
    monkeypatch.setenv("ANTHROPIC_FEDERATION_RULE_ID", "fdrl_another")
    assert run().answer == "Done."
    shared_client.cache_clear()
    said = run().record.reason + caplog.text
    assert said.count("does not match the rule") == 2
    said += run_shell("env", repo.root, 30, {}).output
    said += git(repo.root, "-c", "alias.show-env=!env", "show-env").decode()
    assert not [t for t in (RUNNER_TOKEN, *model.identities, *model.access_tokens) if t in said]
    assert os.environ[RUNNER[1]] == RUNNER_TOKEN


@pytest.mark.parametrize(
    ("unset", "words"),
    [(RUNNER[1], "id-token: write"), ("ANTHROPIC_ORGANIZATION_ID", "_ID, which")],
)
def test_half_a_set_up_says_what_is_missing(monkeypatch, unset, words):
    assert no_key() is None
    monkeypatch.delenv(unset)
    assert words in no_key()
