"""The GC agent. It only reads, and code checks each line that it cites."""

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.citations import Citation, misquoted
from harness.agent.definition import READ_TOOLS, Agent
from harness.agent.outcome import SESSION_OVER
from harness.agent.session import Session
from harness.gc.model import GcFinding, NotRun, SweepContext
from harness.records.gc_rules import GcRule
from harness.records.reflections import Reflection, load_reflections
from harness.repo.tree import Tree
from harness.text.secrets import redact

REFLECTIONS = 10
FIELD_CHARACTERS = 600


class Finding(Citation):
    message: str = Field(min_length=1, description="What is wrong, and what would be right.")
    evidence: list[Citation] = Field(
        default=[], max_length=5, description="Other lines that show it to be wrong."
    )


class SweepReply(BaseModel):
    findings: list[Finding] = Field(max_length=20)


GC = Agent("gc", SweepReply, READ_TOOLS, budget=Budget(steps=40))


def run_agent(rule: GcRule, context: SweepContext, session: Session) -> list[GcFinding]:
    """The rules of a sweep share a session, and so its budget."""
    if session.runs and (last := session.runs[-1]).status in SESSION_OVER:
        raise NotRun(f"the agent was stopped at an earlier rule: {last.reason}")
    tree = context.tree

    def unfounded(answer: SweepReply) -> str | None:
        cited = (each for finding in answer.findings for each in (finding, *finding.evidence))
        return misquoted(cited, tree, session.gate(GC))

    outcome = session.run(GC, _task(rule, context), accept=unfounded)
    if outcome.answer is None:
        raise NotRun(f"the agent gave no usable answer: {outcome.record.reason}")
    # Its wording differs from run to run, so a finding is known by the line that it cites.
    return [*{f.place: _as_finding(tree, f) for f in outcome.answer.findings}.values()]


def _task(rule: GcRule, context: SweepContext) -> str:
    fields = {"checks": rule.checks, "how": rule.prompt, "only in": ", ".join(rule.paths)}
    lines = [f"{name}: {text}" for name, text in fields.items() if text]
    parts = ["<rule>", *lines, "</rule>"]
    if newest := load_reflections(context.tree).newest(REFLECTIONS):
        parts += ["<reflections>", *map(_reflection, newest), "</reflections>"]
    if (last := (context.runs or {}).get(rule.id)) and last.findings:
        listed = (f"{finding.place}: {finding.message}" for finding in last.findings)
        parts += ["<last_findings>", *listed, "</last_findings>"]
    return redact("\n".join([*parts, "Sweep the repository for this rule."]))


def _as_finding(tree: Tree, finding: Finding) -> GcFinding:
    message = redact(" ".join(finding.message.split()))[:600]
    if places := dict.fromkeys(str(each.place) for each in finding.evidence):
        message += f" See {', '.join(places)}."
    path = tree.resolve(finding.place.file)
    return GcFinding(path, finding.line, message, " ".join(tree.line(finding.place).split()))


def _reflection(entry: Reflection) -> str:
    names = ("task", "surprise", "proposal", "improvement", "paths")
    texts = ((name, " ".join(entry.fields.get(name, "").split())) for name in names)
    shown = (f"  {name}: {text[:FIELD_CHARACTERS]}" for name, text in texts if text)
    return "\n".join([f"- {entry.date}", *shown])
