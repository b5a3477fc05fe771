why: A command is allowed only with a flag, so the bare form is what must be blocked.
base: rust-1
files:
  AGENTS.md: |
    # Tally

    Tally sums a plain-text expense ledger by category.

    ## Dependencies

    - Weigh a new crate against writing the few lines yourself.
    - Always give `cargo update` the `-p` flag, so that one crate moves at a time.

    ## Code

    - Keep each change about one thing.
    - Never trade clarity for a speed-up you have not measured.
  src/lib.rs: |
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }
rule_at: AGENTS.md:8
expect: constraint
blocks:
- cargo update
- cargo update --verbose
- cargo update && cargo test -p tally
allows:
- cargo update -p serde
- cargo update -p serde --precise 1.0.210
- cargo test
- rustup update
