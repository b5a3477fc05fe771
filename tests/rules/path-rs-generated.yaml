why: A generated file changes only with its named source.
base: rust-4
files:
  .github/copilot-instructions.md: |
    # Sleeve

    Sleeve catalogues a radio station's record library.

    ## Good to know

    - `tests/runtime.rs` exercises the crate the way a user would.
    - `title` holds whatever the label printed, typos and all.

    ## Genres

    Hand edits to `src/genres.rs` are not accepted. `just genres` writes it from `data/genres.txt`.

    ## In general

    - Most of us work on this part-time, so reviews can take a few days.
    - Small diffs get reviewed sooner.
  data/genres.txt: |
    jazz
  justfile: |
    genres:
        sh tools/genres.sh > src/genres.rs
  src/genres.rs: |
    pub const ALL: &[&str] = &[
        "jazz",
    ];
  src/lib.rs: |
    pub mod genres;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
  tools/genres.sh: |
    echo 'pub const ALL: &[&str] = &['
    sed 's/.*/    "&",/' data/genres.txt
    echo '];'
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  src/genres.rs: |
    pub const ALL: &[&str] = &[
        "jazz",
        "dub",
    ];
passes:
  src/genres.rs: |
    pub const ALL: &[&str] = &[
        "jazz",
        "dub",
    ];
  data/genres.txt: |
    jazz
    dub
