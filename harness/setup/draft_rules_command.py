"""The /draft-rules command that `init` offers, with which a team's own agent drafts checks."""

PATH = ".claude/commands/draft-rules.md"
TEXT = """\
---
description: Turn written rules that nothing enforces into tested checks
---

Run `harness rules --all`. Of the rules that it calls `judgement`, pick at most five firm ones that
a pattern could decide. Read the lines around each, for where it holds and for its exceptions.

Try each with examples of your own. Make the good ones come close:

```sh
harness constrain no-sleep --rule 'Tests do not sleep.' --written-in AGENTS.md:12 \\
  --ast 'time.sleep($$$)' --language python --paths 'tests/**' \\
  --bad 'time.sleep(1)' --good 'clock.sleep(1)' --dry-run
```

`harness constrain --help` lists the other kinds of check. Read what the check finds today. Drop it
if any finding is no real violation, since one wrong check costs more than ten missed ones.
Otherwise run it again without `--dry-run`, and with `--old-violations N` if it found N. Do not
commit: show me what you wrote.
"""
