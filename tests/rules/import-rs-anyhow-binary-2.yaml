why: A crate is confined to the binary's file.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Pointers

    - Presenters start the tool from `src/main.rs`.
    - Avoid crowding `src/lib.rs` with detail that a newcomer can skip.

    ## Errors

    - Keep `anyhow` out of everything but `src/main.rs`. Callers of the library want to match on its errors.
    - Leave a short note when you choose the less obvious route.

    ## In general

    - Tell us about any corner you cut.
    - Weigh a new dependency against the code it would save.
  Cargo.toml: |
    [package]
    name = "sleeve"
    version = "0.7.0"
    edition = "2021"

    [dependencies]
    anyhow = "1"
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  src/track.rs: |
    use anyhow::Result;

    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn seconds(text: &str) -> Result<u32> {
        Ok(text.parse()?)
    }
passes:
  src/main.rs: |
    use anyhow::Result;

    fn main() -> Result<()> {
        println!("{}", sleeve::runtime(&[]));
        Ok(())
    }
