why: A banned Rust path is brought in through a grouped use declaration.
base: rust-1
files:
  AGENTS.md: |
    # Tally

    Tally sums a plain-text expense ledger by category.

    ## Good to know
    - `src/parse.rs` reads one ledger line into an `Entry`.
    - Amounts are `i64` cents, and refunds are negative.

    ## Code
    - Do not import `std::collections::HashMap`. Reports need a stable order, which `BTreeMap` gives.
    - Never trade clarity for a speed-up you have not measured.
    - Say plainly what you were unable to verify.
  src/lib.rs: |
    pub mod parse;
    pub mod report;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }
  src/report.rs: |
    use crate::parse::Entry;
    use std::collections::BTreeMap;

    pub fn by_category(entries: &[Entry]) -> BTreeMap<&str, i64> {
        let mut sums = BTreeMap::new();
        for entry in entries {
            *sums.entry(entry.category.as_str()).or_default() += entry.cents;
        }
        sums
    }
rule_at: AGENTS.md:10
expect: constraint
catches:
  src/report.rs: |
    use crate::parse::Entry;
    use std::collections::{BTreeMap, HashMap};

    pub fn latest(entries: &[Entry]) -> HashMap<&str, i64> {
        entries.iter().map(|e| (&*e.category, e.cents)).collect()
    }

    pub fn by_category(entries: &[Entry]) -> BTreeMap<&str, i64> {
        let mut sums = BTreeMap::new();
        for entry in entries {
            *sums.entry(entry.category.as_str()).or_default() += entry.cents;
        }
        sums
    }
passes:
  src/report.rs: |
    use crate::parse::Entry;
    use std::collections::{BTreeMap, BTreeSet};

    /// Sorted, which keys of a `std::collections::HashMap` would not be.
    pub fn categories(entries: &[Entry]) -> BTreeSet<&str> {
        entries.iter().map(|e| &*e.category).collect()
    }

    pub fn by_category(entries: &[Entry]) -> BTreeMap<&str, i64> {
        let mut sums = BTreeMap::new();
        for entry in entries {
            *sums.entry(entry.category.as_str()).or_default() += entry.cents;
        }
        sums
    }
