why: One attribute is swapped for another that takes the same argument.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Mindset

    - Small diffs get reviewed sooner.
    - Comments are for the why.

    ## Lints

    - Write `#[expect(dead_code)]` rather than `#[allow(dead_code)]`, so the marker complains once it is stale.
    - Never guess at a requirement that you could ask about.

    ## Context

    - Durations are whole seconds, held as `u32`.
    - Avoid crowding `src/lib.rs` with detail that a newcomer can skip.
    - `title` holds whatever the label printed, typos and all.
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    #[allow(dead_code)]
    const RPM: u32 = 45;
passes:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    #[expect(dead_code)]
    const RPM: u32 = 45;
