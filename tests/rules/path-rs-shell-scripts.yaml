why: Files of one type belong in one folder.
base: rust-3
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln plans firing schedules for a pottery studio. `src/ramp.rs` works out how long a climb takes.

    ## Layout

    - Shell scripts (`*.sh`) live in `tools/` and nowhere else.
    - The controller board has very little disk.

    ## What reviewers look for

    - Avoid jargon in anything a customer will read.
    - If the task is growing, stop and check in.
    - Prefer boring solutions to clever ones.
  tools/flash.sh: |
    #!/bin/sh
    cargo build --release
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  soak.sh: |
    #!/bin/sh
    cargo run --release
passes:
  tools/bench/soak.sh: |
    #!/bin/sh
    cargo run --release
  docs/soak.sh.md: |
    # soak.sh

    Runs a whole firing.
