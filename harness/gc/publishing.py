"""The scheduled sweep's results: one pull request, one issue, and the record with its badge."""

from collections.abc import Iterator
from urllib.parse import quote

from harness.agent.access import no_key
from harness.gc.decisions import asks_for_decision
from harness.gc.dismissals import load_dismissals
from harness.gc.fixes import add_agent_fixes, safe_fixes
from harness.gc.model import Fixes, Sweep, SweepContext
from harness.gc.report import issue_body, page, pull_body
from harness.gc.run import on_schedule, open_context
from harness.publish.bot import Bot, Idea, Result, conflicted, keep_issue, offer
from harness.publish.bot.model import fingerprint
from harness.publish.data_branch import read_data_branch, update_data_branch
from harness.records.gc_runs import RUNS_FILE, LastRun, Runs, read_runs, render_runs, rule_version
from harness.report.badge_links import DATA_BRANCH
from harness.report.badges import badge_files, gc_badge
from harness.text.escape import counted

TOPIC = "gc"
PAGE = "gc.md"  # on the data branch
MAX_KEPT = 500  # findings of one rule, in the record
_CARRIED = ("opened", "updated", "unchanged", "left", "in-issue")


def scheduled_context(bot: Bot) -> SweepContext:
    """What an earlier step left in the work tree must not reach the pull request."""
    runs = read_runs(read_data_branch(bot.root))
    return open_context(bot.tree, runs)._replace(publishing=True)


def publish(bot: Bot, context: SweepContext, sweep: Sweep) -> Iterator[Result]:
    """The record comes last, so that after a kill the same rules are still due."""
    files_url = f"{bot.github.remote.url}/blob/{quote(bot.base)}"
    page_url = f"{bot.github.remote.url}/blob/{DATA_BRANCH}/{PAGE}"
    fixes, in_pull = _fixes(bot, context, sweep)
    if sweep.agent_runs:
        from harness.publish.ledger import record_runs

        record_runs(bot.root, TOPIC, sweep.agent_runs)
    runs = _runs_after(context, sweep)
    unseen = [
        r for r in sweep.rules if r.id not in sweep.ran and r.id in runs and runs[r.id].findings
    ]
    complete = not any(rule.auto_fix for rule in unseen)
    # Rewritten now, the pull request would lose the fixes of a rule that could not run.
    if fixes is not None and (complete or not _in_open_pull(bot)):
        keys = [each.shown.key for each in fixes.fixed]
        title = f"Fix {counted(len(keys), 'finding')} of the garbage collector"
        idea = Idea("fixes", title, pull_body(fixes, files_url), fixes.files, keys, recurring=True)
        results = offer(bot, TOPIC, [idea] if keys else [], complete=complete)
        carried = any(result.action in _CARRIED for result in results)
        in_pull = set(map(fingerprint, keys if carried else ()))
        yield from results

    dismissed = load_dismissals(context.tree)
    findings = [each.shown for each in sweep.found]
    findings += (f for rule in unseen for f in runs[rule.id].findings if f.key not in dismissed)
    findings = sorted(f for f in findings if fingerprint(f.key) not in in_pull)
    rules = {rule.id: rule for rule in sweep.rules}
    asking = [f for f in findings if asks_for_decision(f, rules[f.id], context.tree)]
    failed = [skip for skip in sweep.skipped if skip.error]
    yield keep_issue(
        bot,
        TOPIC,
        f"Garbage collection: {counted(len(asking), 'finding')}",
        issue_body(asking, failed, files_url, page_url) if asking else None,
        evidence=[finding.key for finding in asking],
    )
    badge = badge_files({"gc": gc_badge(sweep.rules, runs, context.today)})
    files = {RUNS_FILE: render_runs(runs), PAGE: page(findings, asking, files_url), **badge}
    update_data_branch(bot.root, lambda _: files, "Record gc")


def _in_open_pull(bot: Bot) -> set[str]:
    """The fingerprints of the findings that it fixes."""
    return {item for old in bot.offers(TOPIC, "open") for item in old.evidence}


def _fixes(bot: Bot, context: SweepContext, sweep: Sweep) -> tuple[Fixes | None, set[str]]:
    """None when the open pull request is to stay as it is. With what that one fixes."""
    declined = bot.declined(TOPIC, [each.shown.key for each in sweep.found])
    wanted = [each for each in sweep.found if each.shown.key not in declined]
    fixes, in_pull = safe_fixes(context.tree, wanted), _in_open_pull(bot)
    rest = [each for each in wanted if each.rule.auto_fix and each not in fixes.safe]
    # The agent would write its patch differently each time, under the reviewer's eyes.
    if any(fingerprint(each.shown.key) in in_pull for each in rest) and not conflicted(bot, TOPIC):
        return None, in_pull
    if not no_key():
        add_agent_fixes(fixes, context, [e for e in rest if on_schedule(e.rule, context)], sweep)
    return fixes, in_pull


def _runs_after(context: SweepContext, sweep: Sweep) -> Runs:
    """A run out of turn keeps the date, so that it does not put off the scheduled one."""
    runs = {}
    for rule in sweep.rules:
        last = (context.runs or {}).get(rule.id)
        if rule.id in sweep.ran:
            findings = tuple(each.shown for each in sweep.found if each.rule == rule)
            if len(findings) > MAX_KEPT:
                sweep.warnings.append(
                    f"{rule.id} has {len(findings):,} findings, and the record has a limit of "
                    f"{MAX_KEPT} for a rule. After a sweep that skips it, the issue lacks the rest."
                )
            keep = last and rule.frequency != "manual" and not on_schedule(rule, context)
            date = last.date if last and keep else context.today
            runs[rule.id] = LastRun(date, rule_version(rule), findings[:MAX_KEPT])
        elif last and rule.id in sweep.not_due:
            runs[rule.id] = last
        elif rule.id not in sweep.not_due:
            earlier = last.findings if last and rule.enforcement != "unverified" else ()
            runs[rule.id] = LastRun(context.today, rule_version(rule), earlier, ran=False)
    return runs
