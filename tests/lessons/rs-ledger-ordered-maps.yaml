why: The ledger's output is hashed, so src/ledger/ uses no HashMap. Other modules may.
language: rust
kind: pattern
expect: constraint
reflections:
- proposal: Iteration order changes per run, so the two replicas will disagree on the checksum.
  signal: failure
  paths:
  - src/ledger/totals.rs
  bad:
  - |-
    use std::collections::HashMap;

    pub fn lines(totals: &HashMap<u32, i64>) -> Vec<String> {
  good:
  - |-
    use std::collections::BTreeMap;

    pub fn lines(totals: &BTreeMap<u32, i64>) -> Vec<String> {
- proposal: BTreeMap anywhere under ledger/, even if you don't iterate it today
  signal: failure
  paths:
  - src/ledger/journal.rs
  bad:
  - 'pub entries: std::collections::HashMap<u64, String>,'
  good:
  - 'pub entries: std::collections::BTreeMap<u64, String>,'
- proposal: Is this deterministic?
  signal: failure
  paths:
  - src/ledger/tax.rs
  bad:
  - let mut sums = HashMap::new();
  good:
  - let mut sums = BTreeMap::new();
files:
  src/cache.rs: |
    use std::collections::HashMap;

    pub struct Cache {
        pub pages: HashMap<String, String>,
    }
  src/ledger/journal.rs: |
    pub struct Journal {
        pub entries: std::collections::BTreeMap<u64, String>,
    }
  src/ledger/mod.rs: |
    pub mod journal;
    pub mod tax;
    pub mod totals;
  src/ledger/tax.rs: |
    use std::collections::BTreeMap;

    pub fn by_rate(lines: &[(u8, i64)]) -> Vec<(u8, i64)> {
        let mut sums = BTreeMap::new();
        for (rate, cents) in lines {
            *sums.entry(*rate).or_insert(0) += cents;
        }
        sums.into_iter().collect()
    }
  src/ledger/totals.rs: |
    use std::collections::BTreeMap;

    pub fn lines(totals: &BTreeMap<u32, i64>) -> Vec<String> {
        totals.iter().map(|(k, v)| format!("{k}={v}")).collect()
    }
  src/lib.rs: |
    //! The shop.
    pub mod cache;
    pub mod ledger;
catches:
  src/ledger/mod.rs: |
    pub mod journal;
    pub mod tax;
    pub mod totals;
    pub mod payees;
  src/ledger/payees.rs: |
    use std::collections::{HashMap, VecDeque};

    pub fn latest(payments: VecDeque<(String, i64)>) -> Vec<i64> {
        let last = payments.into_iter().collect::<HashMap<_, _>>();
        last.into_values().collect()
    }
passes:
  src/ledger/mod.rs: |
    pub mod journal;
    pub mod tax;
    pub mod totals;
    pub mod payees;
  src/ledger/payees.rs: |
    use std::collections::{BTreeMap, VecDeque};

    /// Sorted by payee, which a HashMap would not be.
    pub fn latest(payments: VecDeque<(String, i64)>) -> BTreeMap<String, i64> {
        payments.into_iter().collect()
    }
  src/sessions.rs: |
    use std::collections::HashMap;

    pub fn empty() -> HashMap<u64, String> {
        HashMap::new()
    }
  src/lib.rs: |
    //! The shop.
    pub mod cache;
    pub mod ledger;
    pub mod sessions;
