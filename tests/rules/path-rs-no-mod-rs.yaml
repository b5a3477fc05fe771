why: A file name is banned wherever it appears.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Modules

    - Tests should read like a description of the behaviour.
    - Never create a `mod.rs`. A module `foo` with children is `foo.rs` plus a `foo/` folder.
    - The oldest parts of the code date from a weekend prototype.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/glaze/mod.rs: |
    pub const CONE: u8 = 6;
  src/lib.rs: |
    pub mod glaze;
    pub mod probe;
    pub mod schedule;
passes:
  src/glaze.rs: |
    pub mod model;
  src/glaze/model.rs: |
    pub const CONE: u8 = 6;
  src/lib.rs: |
    pub mod glaze;
    pub mod probe;
    pub mod schedule;
