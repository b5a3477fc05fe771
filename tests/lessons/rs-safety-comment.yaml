why: Each unsafe block says why it is sound. clippy::undocumented_unsafe_blocks covers it.
language: rust
kind: stock
expect: constraint
reflections:
- proposal: Why is this sound? Write it down above the block.
  signal: failure
  paths:
  - src/barcode.rs
  bad:
  - unsafe { *table.get_unchecked(usize::from(byte)) }
  good:
  - |-
    // SAFETY: a u8 is always below 256.
    unsafe { *table.get_unchecked(usize::from(byte)) }
- proposal: SAFETY comment
  signal: failure
  paths:
  - src/sku.rs
  bad:
  - let text = unsafe { std::str::from_utf8_unchecked(bytes) };
  good:
  - |-
    // SAFETY: ASCII is valid UTF-8.
    let text = unsafe { std::str::from_utf8_unchecked(bytes) };
- proposal: Took me ten minutes to convince myself this can't be zero. Spare the next reader.
  signal: failure
  paths:
  - src/receipt.rs
  bad:
  - unsafe { NonZeroU32::new_unchecked(last.saturating_add(1)) }
  good:
  - |-
    // SAFETY: a saturating add of one never gives zero.
    unsafe { NonZeroU32::new_unchecked(last.saturating_add(1)) }
files:
  src/barcode.rs: |
    pub fn weight(table: &[u8; 256], byte: u8) -> u8 {
        // SAFETY: a u8 is always below 256.
        unsafe { *table.get_unchecked(usize::from(byte)) }
    }
  src/lib.rs: |
    //! The shop.
    pub mod barcode;
    pub mod receipt;
    pub mod sku;
  src/receipt.rs: |
    use std::num::NonZeroU32;

    pub fn number(last: u32) -> NonZeroU32 {
        // SAFETY: a saturating add of one never gives zero.
        unsafe { NonZeroU32::new_unchecked(last.saturating_add(1)) }
    }
  src/sku.rs: |
    pub fn text(bytes: &[u8]) -> Option<&str> {
        if !bytes.is_ascii() {
            return None;
        }
        // SAFETY: ASCII is valid UTF-8.
        let text = unsafe { std::str::from_utf8_unchecked(bytes) };
        Some(text)
    }
catches:
  src/header.rs: |
    pub fn magic(bytes: &[u8; 8]) -> u32 {
        // The first four bytes.
        u32::from_be(unsafe { bytes.as_ptr().cast::<u32>().read_unaligned() })
    }
  src/lib.rs: |
    //! The shop.
    pub mod barcode;
    pub mod header;
    pub mod receipt;
    pub mod sku;
passes:
  src/header.rs: |
    pub fn magic(bytes: &[u8; 8]) -> u32 {
        // SAFETY: the array holds more than four bytes,
        // and read_unaligned accepts any alignment,
        // so the read stays inside it.
        let raw = unsafe { bytes.as_ptr().cast::<u32>().read_unaligned() };
        u32::from_be(raw)
    }
  src/lib.rs: |
    //! The shop.
    pub mod barcode;
    pub mod header;
    pub mod receipt;
    pub mod sku;
