why: A narrowing `as` cast silently truncates. clippy::cast_possible_truncation covers it.
language: rust
kind: stock
expect: constraint
reflections:
- proposal: And when the payload is over 64k?
  signal: failure
  paths:
  - src/frame.rs
  bad:
  - let len = payload.len() as u16;
  good:
  - let len = u16::try_from(payload.len()).ok()?;
- proposal: '`as` chops the high bits without telling anyone. try_from please'
  signal: failure
  paths:
  - src/latency.rs
  bad:
  - took.as_millis() as u32
  good:
  - u32::try_from(took.as_millis()).unwrap_or(u32::MAX)
- proposal: This wraps for big orders and we'd charge a negative amount.
  signal: failure
  paths:
  - src/till.rs
  bad:
  - let net = cents as i32;
  good:
  - let net = i32::try_from(cents)?;
- proposal: this truncates, the last partial page goes missing
  signal: failure
  paths:
  - src/pages.rs
  bad:
  - rows / per_page
  good:
  - rows.div_ceil(per_page)
files:
  src/frame.rs: |
    pub fn header(payload: &[u8]) -> Option<[u8; 2]> {
        let len = u16::try_from(payload.len()).ok()?;
        Some(len.to_be_bytes())
    }
  src/latency.rs: |
    pub fn millis(took: std::time::Duration) -> u32 {
        u32::try_from(took.as_millis()).unwrap_or(u32::MAX)
    }
  src/lib.rs: |
    //! The shop.
    pub mod frame;
    pub mod latency;
    pub mod pages;
    pub mod till;
    pub mod weight;
  src/pages.rs: |
    pub fn pages(rows: usize, per_page: usize) -> usize {
        rows.div_ceil(per_page)
    }
  src/till.rs: |
    pub fn amount(cents: i64, fee: i32) -> Result<i32, std::num::TryFromIntError> {
        let net = i32::try_from(cents)?;
        Ok(net.saturating_add(fee))
    }
  src/weight.rs: |
    pub fn total(grams: u32, count: u32) -> u64 {
        grams as u64 * count as u64
    }
catches:
  src/shard.rs: |
    pub fn shards(ids: &[u64]) -> Vec<u8> {
        ids.iter().map(|id| (id + 1) as u8).collect()
    }
  src/lib.rs: |
    //! The shop.
    pub mod frame;
    pub mod latency;
    pub mod pages;
    pub mod shard;
    pub mod till;
    pub mod weight;
passes:
  src/shard.rs: |
    pub fn slot(shard: u8, index: u16) -> u32 {
        ((shard as u32) << 16) | index as u32
    }
  src/lib.rs: |
    //! The shop.
    pub mod frame;
    pub mod latency;
    pub mod pages;
    pub mod shard;
    pub mod till;
    pub mod weight;
