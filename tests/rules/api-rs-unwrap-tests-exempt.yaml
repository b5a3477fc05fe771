why: Clippy's default lints allow unwrap, and the exemption covers both kinds of Rust test.
base: rust-1
files:
  AGENTS.md: |
    # Tally

    Tally sums a plain-text expense ledger by category.

    * `src/parse.rs` reads one ledger line into an `Entry`.
    * Amounts are `i64` cents, and refunds are negative.

    # Guidelines

    * Comments should give the reason, not retell the code.
    * NEVER call `.unwrap()`; hand the failure back with `?`.
      * Test code (`tests/` and `#[cfg(test)]` modules) is exempt.
    * Match the style of the code around you.
  src/lib.rs: |
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }
rule_at: AGENTS.md:11
expect: constraint
catches:
  src/lib.rs: |
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }

    pub fn first_amount(text: &str) -> i64 {
        text.lines().find_map(parse::entry).unwrap().cents
    }
passes:
  src/lib.rs: |
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }

    pub fn first_amount(text: &str) -> i64 {
        let first = text.lines().find_map(parse::entry);
        first.map(|e| e.cents).unwrap_or(0)
    }
  src/parse.rs: |
    pub struct Entry {
        pub category: String,
        pub cents: i64,
    }

    pub fn entry(line: &str) -> Option<Entry> {
        let (category, cents) = line.split_once(' ')?;
        Some(Entry {
            category: category.to_owned(),
            cents: cents.trim().parse().ok()?,
        })
    }

    #[cfg(test)]
    mod tests {
        #[test]
        fn reads_refunds() {
            assert_eq!(super::entry("food -40").unwrap().cents, -40);
        }
    }
  tests/total.rs: |
    #[test]
    fn skips_lines_it_cannot_read() {
        assert_eq!(tally::total("food 250\n???\nrent 900"), 1150);
    }

    #[test]
    fn keeps_the_category() {
        assert_eq!(tally::parse::entry("rent 9").unwrap().category, "rent");
    }
