why: An old use stays, and the wanted name is a prefix of the banned one.
base: rust-4
files:
  .cursor/rules/rust.mdc: |
    ---
    description: Sleeve conventions
    globs: **/*.rs
    alwaysApply: false
    ---

    # Sleeve agent guide

    Sleeve catalogues a radio station's record library.

    ## Review culture

    - Most of us work on this part-time, so reviews can take a few days.
    - Small diffs get reviewed sooner.

    ## Text

    - Stop using `String::from_utf8_lossy`: it mangles artists' names. New code calls `String::from_utf8` and handles the error.
    - Leave a short note when you choose the less obvious route.

    ## Pointers

    - `src/track.rs` describes one track on one side.
    - Don't make `Track` generic just because you can.
    - `tests/runtime.rs` exercises the crate the way a user would.
  src/legacy.rs: |
    pub fn label(raw: &[u8]) -> String {
        String::from_utf8_lossy(raw).into_owned()
    }
  src/lib.rs: |
    pub mod legacy;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
rule_at: .cursor/rules/rust.mdc:18
expect: constraint
catches:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn title(raw: &[u8]) -> String {
        String::from_utf8_lossy(raw).into_owned()
    }
passes:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn title(raw: Vec<u8>) -> Option<String> {
        String::from_utf8(raw).ok()
    }
  src/legacy.rs: |
    pub fn label(raw: &[u8]) -> String {
        String::from_utf8_lossy(raw).into_owned()
    }

    pub const WIDTH: usize = 30;
