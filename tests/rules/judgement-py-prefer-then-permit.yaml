why: A swap between two names is undone by the sentence after it.
base: python-3
files:
  CLAUDE.md: |
    # Working on Apiary

    Apiary tracks hive weights for a beekeeping co-op. Scales report in grams, about once an hour.

    ## Paths

    - Use `pathlib.Path` instead of `os.path`. That said, either is fine if it keeps a function simpler, so use your judgement.

    ## Mindset

    - Always explain a surprising decision to the reviewer.
    - Never paper over a failure you don't understand.
    - If the task is growing, stop and check in.
rule_at: CLAUDE.md:7
expect: nothing
