"""A sensitive remark about a person is in no committed file."""

from pathlib import Path

import yaml

from tests.improve.selfmodel.records import audit, decide, digest, written

HELD = ".git/harness/held_remarks.md"
PLAIN = "Turns out Marco is burned out."
SUBTLE = "The reorg will not include a certain veteran"
NOTE = f"{PLAIN}\n\n- {SUBTLE}\n  - so collect the laptop\n- Retries hide the real error.\n"


def committed(repo):
    repo.commit()
    return repo.git("log", "-p")


def outside(tmp_path, text):
    (tmp_path / "journal").mkdir(exist_ok=True)
    (tmp_path / "journal/a.md").write_text(text)
    return "--notes", str(tmp_path / "journal")


def test_what_the_words_or_the_model_mark_is_held_with_all_under_it(repo, model, tmp_path):
    learned = ("learning", "Retries hide the real error.")
    echo = (*learned, {"comment": "Unlike the veteran."})
    model.script(digest(echo, ("todo", SUBTLE), sensitive=SUBTLE), digest(learned), audit())
    result = repo.harness("digest", *outside(tmp_path, NOTE))
    history = committed(repo)
    assert "Retries hide the real error." in history
    for words in ("Marco", "veteran", "laptop"):
        assert words not in history + result.out + result.err
        assert words in (repo.root / HELD).read_text()
        assert words not in model.requests[1].task + model.requests[2].task
    assert "Marco" not in model.requests[0].task
    assert "to review 3 held passages" in result.err
    assert (tmp_path / "journal/a.md").read_text() == NOTE


def test_another_clone_does_not_judge_a_held_remark_again(repo, model, tmp_path):
    model.script(digest(sensitive=SUBTLE), digest())
    repo.harness("digest", *outside(tmp_path, NOTE))
    (repo.root / HELD).unlink()
    more = NOTE.replace("laptop\n", "laptop\n  - [ ] and the badge\n")
    assert repo.harness("digest", *outside(tmp_path, more), "--format", "json").json["held"] == 4
    assert len(model.requests) == 2


def test_a_person_releases_one_and_denies_another(repo, tmp_path):
    notes = outside(tmp_path, f"{PLAIN}\n\nTIL Marco is fond of tabs.\n")
    assert repo.harness("digest", *notes, "--format", "json").json["items"] == []
    decide(repo, "tabs", "Approved", HELD)
    decide(repo, "burned", "denied", HELD)
    result = repo.harness("digest", *notes, "--format", "json").json
    assert [item["quote"] for item in result["items"]] == ["TIL Marco is fond of tabs."]
    assert result["held"] == 0 and "burned" not in committed(repo)


def test_a_heading_or_a_files_name_holds_what_is_under_it(repo):
    notes = {
        "notes/a.md": "# 1:1\n\nTODO: set clearer goals\n",
        "notes/performance-review.md": "TODO: gather examples\n",
    }
    assert repo.write(notes).harness("digest", "--format", "json").json["held"] == 2
    assert "performance" not in str(written(repo))


def test_a_runner_keeps_no_copy(repo, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    result = repo.write({"notes/a.md": PLAIN}).harness("digest")
    assert "run this in your own clone" in result.err
    assert not (repo.root / HELD).exists()


def test_with_no_model_the_word_lists_sort_the_labelled_remarks(repo):
    remarks = yaml.safe_load(Path(__file__).with_name("remarks.yaml").read_text())
    note = "\n\n".join(["# Takeaways", *remarks["sensitive"], *remarks["harmless"]])
    result = repo.write({"notes/a.md": note}).harness("digest", "--format", "json")
    assert [item["quote"] for item in result.json["items"] if item["quote"]] == remarks["harmless"]
    assert "Read it before you commit" in result.err
