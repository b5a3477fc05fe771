why: The trigger of the co-change is a matter of opinion.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Documentation

    - Update `docs/design.md` when a change to `src/` alters the overall architecture.
    - Avoid abbreviations that a newcomer would have to look up.

    ## Context

    - `src/track.rs` describes one track on one side.
    - Durations are whole seconds, held as `u32`.
  docs/design.md: |
    # Design

    A record is a list of tracks.
rule_at: CONTRIBUTING.md:7
expect: nothing
