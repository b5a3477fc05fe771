rule: Code in `audit`, `check` and `report` imports no layer above its own.
why: Imports point one way, so each layer can be read and tested without those above it.
enforcement: deterministic
paths: [harness/audit/, harness/check/, harness/report/]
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
