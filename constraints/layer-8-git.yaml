rule: Code in `git` and `records` imports no layer above its own.
why: Imports point one way, so each layer can be read and tested without those above it.
enforcement: deterministic
paths: [harness/git/, harness/records/]
check:
  imports:
    from: harness
    forbid:
      - harness.cli
      - harness.setup
      - harness.fleet
      - harness.learn
      - harness.gc
      - harness.fix
      - harness.publish
      - harness.audit
      - harness.check
      - harness.report
      - harness.trace
      - harness.agent
      - harness.tools
      - harness.forge
