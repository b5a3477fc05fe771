why: A question and its answer tie a folder to a file.
base: rust-2
files:
  CLAUDE.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## The front panel

    - The panel is a separate device with its own firmware.
    - Changed anything under `protocol/`? Then bump `PROTOCOL_VERSION.txt` in the same commit, every time.
    - Say so in your summary if you had to guess.
  PROTOCOL_VERSION.txt: |
    4
  protocol/messages.txt: |
    01 start
    02 stop
rule_at: CLAUDE.md:8
expect: constraint
catches:
  protocol/messages.txt: |
    01 start
    02 stop
    03 hold
passes:
  protocol/messages.txt: |
    01 start
    02 stop
    03 hold
  PROTOCOL_VERSION.txt: |
    5
