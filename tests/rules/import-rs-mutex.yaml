why: Two types share a last name, and the banned one arrives in a grouped use.
base: rust-3
files:
  .github/copilot-instructions.md: |
    # Kiln agent guide

    Kiln plans firing schedules for a pottery studio. `src/ramp.rs` works out how long a climb takes.

    ## General advice

    - Look for an existing helper before writing your own.
    - Do not guess at what the business wants.

    ## Concurrency

    - Locks: `parking_lot::Mutex`, not `std::sync::Mutex`.
    - Hold a lock for as short a time as you reasonably can.
  Cargo.toml: |
    [package]
    name = "kiln"
    version = "0.7.0"
    edition = "2021"

    [dependencies]
    parking_lot = "0.12"
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  src/lib.rs: |
    pub mod ramp;
    pub mod shared;
  src/shared.rs: |
    use std::sync::{Arc, Mutex};

    pub type Reading = Arc<Mutex<u32>>;
passes:
  src/lib.rs: |
    pub mod ramp;
    pub mod shared;
  src/shared.rs: |
    use parking_lot::Mutex;
    use std::sync::Arc;

    pub type Reading = Arc<Mutex<u32>>;
