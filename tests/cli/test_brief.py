from tests.propose.making import MIGRATE, constraint, reflections

RULES = {
    **constraint("cents", "Money is in cents.", paths=["src/billing/**"]),
    **constraint("escape", "Escape all HTML.", paths=["src/web/**"]),
    **constraint("small", "Keep changes small."),
}


def test_only_the_constraints_for_the_paths_at_hand(repo):
    out = repo.write(RULES).harness("brief", "src/billing/new.py").out
    assert [name for name in ("cents", "escape", "small") if f"- {name}:" in out] == [
        "cents",
        "small",
    ]


def test_a_recurring_lesson_comes_first_and_once(repo):
    other = reflections(["The logo was blurry. | Export icons as SVG."], month=4)
    repo.write(reflections(MIGRATE) | other)
    first, second = repo.harness("brief", "--format", "json").json["lessons"]
    assert "seen 3 times" in first["text"]
    assert "SVG" in second["text"]


def test_only_the_twenty_newest(repo):
    repo.write(reflections([f"Oddity{n}. | Remedy{n}." for n in range(10, 35)]))
    out = repo.harness("brief").out
    assert [n for n in range(10, 35) if f"Remedy{n}" in out] == [*range(15, 35)]


def test_the_cap_holds_and_a_faulty_file_is_skipped(repo):
    for n in range(40):
        repo.write(constraint(f"rule-{n}", "Some long rule. " * 5))
    result = repo.write({"constraints/bad.yaml": "rule: ["}).harness("brief", "--max-chars", "900")
    assert (result.code, len(result.out) <= 900) == (0, True)
    assert "Not shown" in result.out
    assert "constraints/bad.yaml" in result.err


def test_a_count_belongs_to_the_lesson_that_is_quoted(repo):
    """The newest of the three is a long entry that is mainly about something else."""
    other = " ".join(f"widget{n} gadget{n}" for n in range(40))
    long = f"{MIGRATE[2].split(' | ')[0]} {MIGRATE[2].split(' | ')[1]} | Polish the {other}."
    repo.write(reflections([*MIGRATE[:2], long]))
    lessons = [each["text"] for each in repo.harness("brief", "--format", "json").json["lessons"]]
    counted = [text for text in lessons if "seen" in text]
    assert counted and all("migrat" in text and "widget" not in text for text in counted)
