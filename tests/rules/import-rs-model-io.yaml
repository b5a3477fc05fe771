why: A standard module is banned in one folder.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Working with us

    - Comments are for the why.
    - Test behaviour that someone depends on.

    ## Purity

    - Code in `src/model/` must not use `std::fs` or `std::net`. Callers load the bytes.
    - Leave a short note when you choose the less obvious route.

    ## Around the code

    - A new `trait` should pay for the indirection it brings.
    - Don't make `Track` generic just because you can.
    - Presenters start the tool from `src/main.rs`.
  src/lib.rs: |
    pub mod model;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
  src/model/mod.rs: |
    pub const SIDES: u8 = 2;
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  src/model/mod.rs: |
    use std::fs;

    pub const SIDES: u8 = 2;

    pub fn notes() -> Option<String> {
        fs::read_to_string("notes.txt").ok()
    }
passes:
  src/model/mod.rs: |
    use std::fmt;

    pub const SIDES: u8 = 2;

    pub fn show(f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{SIDES}")
    }
  src/track.rs: |
    use std::fs;

    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn notes() -> Option<String> {
        fs::read_to_string("notes.txt").ok()
    }
