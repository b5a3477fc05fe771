why: A command is banned unless it carries one flag.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Orientation

    - A new `trait` should pay for the indirection it brings.
    - `title` holds whatever the label printed, typos and all.
    - Durations are whole seconds, held as `u32`.

    ## Releases

    A maintainer's tag starts the release job.

    Do not run `cargo publish` yourself, except with `--dry-run`.

    ## Working with us

    - Tell us about any corner you cut.
    - Find the cause before you patch the symptom.
rule_at: CONTRIBUTING.md:15
expect: constraint
blocks:
- cargo publish
- cargo test && cargo publish --allow-dirty
allows:
- cargo publish --dry-run
- cargo publish --allow-dirty --dry-run
- cargo package
- git log --grep publish
