why: A standard type is swapped for a namesake, and arrives in a grouped use.
base: rust-4
files:
  CLAUDE.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Around the code

    - `title` holds whatever the label printed, typos and all.
    - Don't make `Track` generic just because you can.
    - Presenters start the tool from `src/main.rs`.

    ## Concurrency

    - Locks come from `parking_lot`; do not use `std::sync::Mutex`.
    - If the design feels forced, stop and talk it over.
  Cargo.toml: |
    [package]
    name = "sleeve"
    version = "0.7.0"
    edition = "2021"

    [dependencies]
    parking_lot = "0.12"
rule_at: CLAUDE.md:13
expect: constraint
catches:
  src/track.rs: |
    use std::sync::{Arc, Mutex};

    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub type Shared = Arc<Mutex<Track>>;
passes:
  src/track.rs: |
    use parking_lot::Mutex;
    use std::sync::Arc;

    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub type Shared = Arc<Mutex<Track>>;
