rule: Code in `gc` imports no layer above its own.
why: Imports point one way, so each layer can be read and tested without those above it.
enforcement: deterministic
paths: [harness/gc/]
check:
  imports:
    from: harness
    forbid:
      - harness.cli
      - harness.setup
      - harness.fleet
      - harness.learn
