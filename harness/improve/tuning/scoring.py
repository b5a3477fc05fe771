"""An agent's figures, and how they stand against its targets."""

import datetime
import math
from collections import Counter
from collections.abc import Mapping
from statistics import fmean

from harness.agent.outcome import TRANSIENT
from harness.improve.selfmodel.outcomes import BAD, Record
from harness.records.metrics import LATENCY, RANGES, Metrics, Score, Scores, Thresholds

# A run of ours is several model calls, where a metrics file's is usually one reply.
OWN_LATENCY = {"fixer": 600.0}
USUAL_LATENCY = 180.0
FILE_LATENCY = 3.0
# A smaller fall than this is taken for noise. For latency it is a share of the old figure.
MARGINS = {"task_completion": 0.05, "error_recovery": 0.05, LATENCY: 0.2, "satisfaction": 0.25}
# No prompt could have helped these runs.
_NOT_ITS_DOING = ("running", "no-key", "unauthorized", "api-error", *TRANSIENT)

Measured = tuple[float | None, int | None]  # a figure, and how many samples it rests on


def score_record(
    record: Record, agent: str, version: int, thresholds: Thresholds, since: datetime.date
) -> Scores:
    """From the work that the agent did with that version of its prompt."""
    runs = [
        run
        for date, run in record.runs
        if (run.agent, run.adaptation) == (agent, version)
        and date >= since
        and run.status not in _NOT_ITS_DOING
    ]
    outcomes = [
        each
        for each in record.outcomes
        if (each.agent, each.version) == (agent, version) and each.date >= since
    ]
    troubled = [run.status == "done" for run in runs if run.tool_errors or run.bad_answers]
    samples: dict[str, list[float]] = {
        "task_completion": [run.status == "done" for run in runs],
        "error_recovery": list(troubled),
        LATENCY: sorted(run.seconds for run in runs),
        "satisfaction": [each.rating for each in outcomes if each.rating],
    }
    given = {metric: (_figure(metric, values), len(values)) for metric, values in samples.items()}
    each = _score(given, thresholds, agent, OWN_LATENCY.get(agent, USUAL_LATENCY))
    # An agent that hardly ever errs could never gather enough errors to be called healthy.
    if len(runs) >= thresholds.min_samples and all(troubled):
        each["error_recovery"] = each["error_recovery"]._replace(status="met")
    failures = Counter(f"{run.status}: {run.reason[:200]}" for run in runs if run.status != "done")
    evidence = [f"{count} runs ended {how}" for how, count in failures.most_common(10)]
    bad = [outcome for outcome in outcomes if outcome.rating == BAD][-30:]
    evidence += [f"{outcome.cite}: {outcome.detail}" for outcome in bad]
    return Scores(list(each.values()), evidence, [outcome.cite for outcome in bad])


def score_metrics(metrics: Metrics, thresholds: Thresholds) -> Scores:
    given = {name: (metrics.figures.get(name), metrics.runs) for name in RANGES}
    ratings = [item.rating for item in metrics.feedback if item.rating]
    if ratings and "satisfaction" not in metrics.figures:
        given["satisfaction"] = (fmean(ratings), len(ratings))
    each = _score(given, thresholds, metrics.agent, FILE_LATENCY)
    remarks = sorted((item for item in metrics.feedback if item.text), key=lambda i: i.rating or 3)
    evidence = [f"rated {item.rating or 'nothing'}: {item.text[:400]}" for item in remarks[:40]]
    return Scores(list(each.values()), evidence)


def _figure(metric: str, values: list[float]) -> float | None:
    if not values:
        return None
    return values[math.ceil(len(values) * 95 / 100) - 1] if metric == LATENCY else fmean(values)


def _score(
    given: Mapping[str, Measured], thresholds: Thresholds, agent: str, usual_latency: float
) -> dict[str, Score]:
    latency = thresholds.p95_latency.get(agent, thresholds.p95_latency.get("", usual_latency))
    each = {}
    for metric, (value, samples) in given.items():
        target = latency if metric == LATENCY else getattr(thresholds, metric)
        if value is None or (samples is not None and samples < thresholds.min_samples):
            status = "not-enough-data"
        else:
            shortfall = value - target if metric == LATENCY else target - value
            status = "below" if shortfall > 1e-9 else "met"
        each[metric] = Score(metric, value, target, samples, status)
    return each


def worse(before: Mapping[str, float], now: Scores) -> list[str]:
    """A sentence for each figure that clearly fell, and misses its target."""
    found = []
    for metric in (metric for metric in now.weak if metric in before):
        old, new = before[metric], now.figures[metric]
        fall = (new - old) / (old or 1) if metric == LATENCY else old - new
        if fall >= MARGINS[metric] - 1e-9:
            found.append(f"{metric} went from {old:g} to {new:g}")
    return found
