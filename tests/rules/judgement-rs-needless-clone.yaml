why: Only needless uses of the method are discouraged, and a plain ban would stop honest code.
base: rust-1
files:
  AGENTS.md: |
    # Tally

    Tally sums a plain-text expense ledger by category.

    * `src/parse.rs` reads one ledger line into an `Entry`.
    * Amounts are `i64` cents, and refunds are negative.

    ## Performance

    * Avoid `.clone()` on hot paths when borrowing would be just as simple. Elsewhere a copy is often the clearest choice.
    * Split a function once it is hard to describe in a sentence.
    * Error messages should tell the reader what to try next.
  src/lib.rs: |
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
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

    pub fn refund_of(original: &Entry) -> Entry {
        Entry {
            category: original.category.clone(),
            cents: -original.cents,
        }
    }
rule_at: AGENTS.md:10
expect: nothing
