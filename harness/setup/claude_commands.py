"""The commands that `init` adds to Claude Code."""

REFLECT = ".claude/commands/reflect.md"
DRAFT_RULES = ".claude/commands/draft-rules.md"

TEXTS = {
    REFLECT: """\
---
description: Record what this piece of work taught.
allowed-tools: Bash(harness reflect:*), Bash(harness brief:*)
---

# Reflect

Run `harness reflect --guide`, and follow it. The user adds: $ARGUMENTS
""",
    DRAFT_RULES: """\
---
description: Turn written rules that nothing enforces into tested checks.
---

# Draft rules

Run `harness rules --guide`, and follow it.
""",
}

# These are printed, and not written into a repository, so that they follow the installed version.
REFLECT_GUIDE = """\
Record one reflection on the work in this session.

1. Run `harness brief` to see the constraints and the lessons that are recorded already. Record a
   lesson again if it came up again: three pieces of work with one lesson become a proposal.
2. Write down one lesson. If the work taught two, record two reflections. If it taught nothing, say
   so and stop. Name the files and commands, and leave out secrets.

   - **Task**: what you set out to do, in one sentence.
   - **Surprise**: what the repository failed to tell you.
   - **Proposal**: the instruction that would have prevented it, able to stand alone. Or `none`.
   - **Improvement**: what would have made the work smoother. Or `none`.
   - **Signal**: `context` (a missing fact), `instruction` (a prompt, skill or command misled you),
     `workflow` (a way of working), `failure` (a mistake that a check could stop) or `none`.
   - **Constraint**: the id of the constraint that was broken, a new rule in one sentence, or
     `none`.

3. Show the user the fields, and in one sentence why you chose that signal. For a `failure`, also
   show a draft constraint: its rule, enforcement, tool and scope. Wait for them to confirm or
   change the signal, and to accept or decline the constraint.
4. Record it. This writes one file under `reflections/` and commits only what it wrote.

   ```sh
   harness reflect --stdin <<'END'
   - **Agent**: Claude Code
   - **Task**: ...
   - **Surprise**: ...
   - **Proposal**: ...
   - **Improvement**: ...
   - **Signal**: ...
   - **Constraint**: ...
   END
   ```

   Add `--draft accept` or `--draft decline` for the user's answer on the constraint. For a mistake
   in code, add `--bad 'CODE'`, `--good 'CODE'` and `--paths GLOB`: a rule is tested against them.

Do not edit AGENTS.md or earlier reflections. People decide what is promoted.
"""
DRAFT_RULES_GUIDE = """\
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
