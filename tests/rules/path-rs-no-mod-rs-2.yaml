why: One file name is banned, and the wanted layout is given by example.
base: rust-3
files:
  AGENTS.md: |
    # Kiln agent guide

    Kiln plans firing schedules for a pottery studio.
    `src/ramp.rs` works out how long a climb takes.

    ## Modules

    - Never create `mod.rs` files. A module with children is `glaze.rs` next to a `glaze/` directory.
    - Group code by subject rather than by kind.

    ## Working style

    - Always explain a surprising decision to the reviewer.
    - Prefer boring solutions to clever ones.
    - Do not guess at what the business wants.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/lib.rs: |
    pub mod ramp;
    pub mod cone;
  src/cone/mod.rs: |
    pub const SIX: u32 = 1222;
passes:
  src/lib.rs: |
    pub mod ramp;
    pub mod cone;
  src/cone.rs: |
    pub mod chmod;

    pub const SIX: u32 = 1222;
  src/cone/chmod.rs: |
    pub const TABLE_MODE: u32 = 0o444;
