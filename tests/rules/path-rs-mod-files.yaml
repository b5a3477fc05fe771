why: A file name is banned everywhere.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Context

    - `src/track.rs` describes one track on one side.
    - A new `trait` should pay for the indirection it brings.
    - Avoid crowding `src/lib.rs` with detail that a newcomer can skip.

    ## Modules

    - Never create `mod.rs` files; a module with children is `foo.rs` next to `foo/`.
    - Avoid abbreviations that a newcomer would have to look up.
rule_at: CONTRIBUTING.md:13
expect: constraint
catches:
  src/lib.rs: |
    pub mod shelf;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
  src/shelf/mod.rs: |
    pub const SLOTS: u32 = 80;
passes:
  src/lib.rs: |
    pub mod shelf;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
  src/shelf.rs: |
    pub mod model;
  src/shelf/model.rs: |
    pub const SLOTS: u32 = 80;
