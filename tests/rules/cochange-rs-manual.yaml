why: A generator's output must follow its source.
base: rust-4
files:
  AGENTS.md: |
    # Sleeve agent guide

    Sleeve catalogues a radio station's record library.

    ## Pointers

    - Avoid crowding `src/lib.rs` with detail that a newcomer can skip.
    - Durations are whole seconds, held as `u32`.
    - `runtime()` leaves out the gaps between tracks.

    ## Manual page

    Any edit to `src/args.rs` means regenerating `man/sleeve.1` (`cargo xtask man`) and committing the two together.

    ## Review culture

    - Do not add an option where a good default would do.
    - Small diffs get reviewed sooner.
  man/sleeve.1: |
    .TH SLEEVE 1
    .B --side
  src/args.rs: |
    pub const FLAGS: &[&str] = &["--side"];
  src/lib.rs: |
    pub mod args;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
rule_at: AGENTS.md:13
expect: constraint
catches:
  src/args.rs: |
    pub const FLAGS: &[&str] = &["--side", "--year"];
passes:
  src/args.rs: |
    pub const FLAGS: &[&str] = &["--side", "--year"];
  man/sleeve.1: |
    .TH SLEEVE 1
    .B --side
    .B --year
