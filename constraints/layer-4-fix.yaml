rule: Code in `fix` and `publish` imports no layer above its own.
why: Imports point one way, so each layer can be read and tested without those above it.
enforcement: deterministic
paths: [harness/fix/, harness/publish/]
check:
  imports:
    from: harness
    forbid:
      - harness.cli
      - harness.setup
      - harness.fleet
      - harness.learn
      - harness.gc
