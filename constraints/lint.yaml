rule: All code passes ruff's linter, and none of it calls print().
why: Data goes to stdout and warnings to stderr, through the renderers.
enforcement: deterministic
tool: ruff-check
rules: [F, B, T201]
examples:
  bad: ['print("done")']
  good: ['MESSAGE = "done"']
