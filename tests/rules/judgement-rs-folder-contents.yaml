why: A firm word and a real path, but the banned content needs a reader.
base: rust-3
files:
  .github/copilot-instructions.md: |
    # Kiln agent guide

    Kiln plans firing schedules for a pottery studio.
    Temperatures are whole degrees Celsius.

    ## Working style

    - Edge cases deserve as much thought as the happy path.
    - Never paper over a failure you don't understand.
    - Do not guess at what the business wants.

    ## Structure

    - Do not put anything in `src/main.rs` that another front end might want to reuse.
    - A touch-screen front end has been talked about.
rule_at: .github/copilot-instructions.md:14
expect: nothing
