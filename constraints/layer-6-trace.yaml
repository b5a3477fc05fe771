rule: Code in `trace` and `agent` imports no layer above its own.
why: Imports point one way, so each layer can be read and tested without those above it.
enforcement: deterministic
paths: [harness/trace/, harness/agent/]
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
