import json

from harness.agent.prompt import load_prompt
from tests.rigs.model_server import call


def test_skills_are_listed_and_loaded_on_demand_and_a_repository_can_override(repo, model, use):
    repo.write(
        {
            ".harness/prompts/fixer/constitution.md": "Be brief.",
            ".harness/prompts/fixer/skills/sql.md": "---\ndescription: For SQL.\n---\nNo stars.",
            ".harness/prompts/fixer/skills/drifted-check.md": "",
        }
    )
    ((skill, _),) = use(call("skill", name="sql"))
    system = model.requests[0].system
    assert system.startswith("Be brief.") and "# Ground rules" in system
    assert "- sql: For SQL." in system and "- failing-test: Use when" in system
    assert "drifted-check" not in system and "No stars." not in system
    assert skill.endswith("No stars.")


def test_the_self_model_and_the_newest_adaptation_join_the_prompt(repo, model, use):
    policies = ["Run the tests.", {"text": "Not yours.", "agent": "auditor"}]
    repo.write(
        {
            ".harness/self_model.json": json.dumps(
                {"lessons": ["x" * 90] * 900, "policies": policies}
            ),
            ".harness/adaptations/fixer/9.md": "Ninth.",
            ".harness/adaptations/fixer/10.md": "Tenth.",
        }
    )
    use(call("list"))
    system = model.requests[0].system
    assert "policies: Run the tests." in system and "Tenth." in system
    assert "Not yours." not in system and "Ninth." not in system
    assert len(system) < 7000


def test_a_damaged_self_model_is_reported_and_left_out(repo):
    plain, warnings = load_prompt(repo.tree(), "fixer", print), []
    repo.write({".harness/self_model.json": "{\n oops"})
    assert load_prompt(repo.tree(), "fixer", warnings.append) == plain
    assert warnings[0].startswith(".harness/self_model.json:2: it is not valid JSON")
