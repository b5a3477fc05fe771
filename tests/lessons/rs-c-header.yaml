why: A change to the exported C functions needs the header.
language: rust
kind: cochange
expect: constraint
reflections:
- proposal: The iOS side builds against the header, and this isn't in it.
  signal: context
  paths:
  - src/ffi.rs
  - include/shop.h
- proposal: shop.h still says int32_t. That links fine and returns garbage.
  signal: failure
  paths:
  - src/ffi.rs
  - src/price.rs
  - include/shop.h
- proposal: rerun cbindgen?
  signal: failure
  paths:
  - src/ffi.rs
  - include/shop.h
- proposal: The example here still uses the old library name.
  signal: failure
  paths:
  - docs/linking.md
files:
  docs/linking.md: |
    # Linking

    Pass `-lshop`.
  include/shop.h: |
    #include <stdint.h>

    uint32_t shop_basket_size(void);
    int64_t shop_gross(int64_t net);
    uint32_t shop_abi(void);
  src/ffi.rs: |
    #[no_mangle]
    pub extern "C" fn shop_basket_size() -> u32 {
        0
    }

    #[no_mangle]
    pub extern "C" fn shop_gross(net: i64) -> i64 {
        crate::price::gross(net)
    }

    #[no_mangle]
    pub extern "C" fn shop_abi() -> u32 {
        3
    }
  src/lib.rs: |
    //! The shop.
    pub mod ffi;
    pub mod price;
  src/price.rs: |
    pub fn gross(net: i64) -> i64 {
        net * 120 / 100
    }
catches:
  src/ffi.rs: |
    #[no_mangle]
    pub extern "C" fn shop_basket_size() -> u32 {
        0
    }

    #[no_mangle]
    pub extern "C" fn shop_gross(net: i64) -> i64 {
        crate::price::gross(net)
    }

    #[no_mangle]
    pub extern "C" fn shop_abi() -> u32 {
        3
    }

    #[no_mangle]
    pub extern "C" fn shop_is_open(hour: u8) -> bool {
        (9..18).contains(&hour)
    }
passes:
  src/price.rs: |
    pub fn gross(net: i64) -> i64 {
        net * 121 / 100
    }
