why: Existing files are frozen and new ones are welcome.
base: go-4
files:
  AGENTS.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Good to know

    - `Net()` can go negative when someone lifts the box.
    - Understand why `tare` drifts before you change the arithmetic.

    ## Radio captures

    Files in `testdata/captures/` were recorded from real scales. You may add captures, but
    existing ones must never be modified.

    ## Review culture

    - Always think about who gets woken if this breaks.
    - Find the cause before you patch the symptom.
  testdata/captures/may.txt: |
    41000
    41250
rule_at: AGENTS.md:12
expect: constraint
catches:
  testdata/captures/may.txt: |
    41000
    41200
passes:
  testdata/captures/june.txt: |
    44000
    44100
