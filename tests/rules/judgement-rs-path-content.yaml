why: The path is real, but the ban is about the nature of the content.
base: rust-4
files:
  .github/copilot-instructions.md: |
    # Sleeve agent guide

    Sleeve catalogues a radio station's record library.

    ## Mindset

    - Do not add an option where a good default would do.
    - Find the cause before you patch the symptom.

    ## Structure

    - Small diffs get reviewed sooner.
    - Do not add station-specific assumptions to `src/track.rs`.

    ## Pointers

    - Avoid crowding `src/lib.rs` with detail that a newcomer can skip.
    - `title` holds whatever the label printed, typos and all.
    - `runtime()` leaves out the gaps between tracks.
rule_at: .github/copilot-instructions.md:13
expect: nothing
