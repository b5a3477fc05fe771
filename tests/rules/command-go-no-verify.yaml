why: A flag is banned on a command that is otherwise everyday work.
base: go-3
files:
  CLAUDE.md: |
    # Ferry

    Ferry publishes sailing times for an island crossing. The schedule maths is in `internal/timetable`.

    ## Commits

    - Never skip the hooks with `git commit --no-verify`.
    - A commit message is written for someone reading it next year.

    ## What reviewers look for

    - Test behaviour, not implementation details.
    - Find the root cause before reaching for a workaround.
rule_at: CLAUDE.md:7
expect: constraint
blocks:
- git commit --no-verify -m "Add winter times"
- git commit -am "wip" --no-verify
- git add . && git commit --amend --no-verify
allows:
- git commit -m "Add winter times"
- git commit --amend --no-edit
- git commit -m "Explain why --no-verify is banned"
- grep -rn no-verify .
