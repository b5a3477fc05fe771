why: Tests are excused in a later sentence, inline modules included.
base: rust-4
files:
  AGENTS.md: |
    # Working on Sleeve

    Sleeve catalogues a radio station's record library.

    ## Failure

    - A crash means dead air, so `.expect()` has no place in this codebase. Tests, including `#[cfg(test)]` modules, can use it freely.
    - Comments are for the why.

    ## Orientation

    - Durations are whole seconds, held as `u32`.
    - `src/track.rs` describes one track on one side.
    - `tests/runtime.rs` exercises the crate the way a user would.
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn seconds(text: &str) -> u32 {
        text.parse().expect("a number")
    }
passes:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn seconds(text: &str) -> Option<u32> {
        text.parse().ok()
    }

    #[cfg(test)]
    mod tests {
        #[test]
        fn reads() {
            assert_eq!(super::seconds("7").expect("a number"), 7);
        }
    }
