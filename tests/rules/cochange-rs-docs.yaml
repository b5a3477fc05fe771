why: One source file is tied to one document, and other source files are free to change alone.
base: rust-1
files:
  CLAUDE.md: |
    # CLAUDE.md

    Tally sums a plain-text expense ledger by category.

    - `src/parse.rs` reads one ledger line into an `Entry`.
    - Amounts are `i64` cents, and refunds are negative.
    - Avoid building for needs that nobody has yet.
    - If you touch `src/config.rs`, update `docs/settings.md` as well.
    - Name things in the words our users would use.
  docs/settings.md: |
    # Settings

    - `currency`: the symbol shown beside totals.
  src/config.rs: |
    #[derive(Default)]
    pub struct Config {
        pub currency: String,
    }
  src/lib.rs: |
    pub mod config;
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/config.rs: |
    #[derive(Default)]
    pub struct Config {
        pub currency: String,
        pub skip_refunds: bool,
    }
passes:
  src/parse.rs: |
    pub struct Entry {
        pub category: String,
        pub cents: i64,
    }

    pub fn entry(line: &str) -> Option<Entry> {
        let (category, cents) = line.trim_start().split_once(' ')?;
        Some(Entry {
            category: category.to_owned(),
            cents: cents.trim().parse().ok()?,
        })
    }
