rule: A package imports only the packages below it.
why: Imports point one way, so each layer can be read and tested without those above it.
enforcement: deterministic
check:
  imports:
    layers:
      - harness.cli
      - [harness.fleet, harness.reflect, harness.improve]
      - harness.propose
      - harness.setup
      - harness.gc
      - [harness.fix, harness.publish]
      - harness.report
      - harness.audit
      - harness.check
      - [harness.trace, harness.agent]
      - [harness.tools, harness.github]
      - harness.records
      - harness.formats
      - harness.repo
      - harness.text
      - [harness.errors, harness.background]
