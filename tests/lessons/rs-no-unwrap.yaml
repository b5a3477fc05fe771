why: Library code must not panic on bad input. clippy::unwrap_used covers it.
language: rust
kind: stock
expect: constraint
reflections:
- proposal: Don't unwrap in library code, propagate with `?`.
  signal: failure
  paths:
  - src/port.rs
  bad:
  - let port = text.parse::<u16>().unwrap();
  good:
  - let port = text.parse::<u16>()?;
- proposal: This unwrap panics if the file is missing.
  signal: failure
  paths:
  - src/manifest.rs
  bad:
  - let text = std::fs::read_to_string(path).unwrap();
  good:
  - let text = std::fs::read_to_string(path)?;
- proposal: unwrap -> `?`, an empty name would panic
  signal: failure
  paths:
  - src/initial.rs
  bad:
  - let first = name.chars().next().unwrap();
  good:
  - let first = name.chars().next()?;
files:
  src/initial.rs: |
    pub fn initial(name: &str) -> Option<char> {
        let first = name.chars().next()?;
        Some(first.to_ascii_uppercase())
    }
  src/lib.rs: |
    //! The shop.
    pub mod initial;
    pub mod manifest;
    pub mod port;
  src/manifest.rs: |
    pub fn size(path: &str) -> std::io::Result<usize> {
        let text = std::fs::read_to_string(path)?;
        Ok(text.len())
    }
  src/port.rs: |
    pub fn port(text: &str) -> Result<u16, std::num::ParseIntError> {
        let port = text.parse::<u16>()?;
        Ok(port + 1)
    }
catches:
  src/lib.rs: |
    //! The shop.
    pub mod initial;
    pub mod manifest;
    pub mod port;

    pub fn top(all: &[u8]) -> u8 {
        *all.iter().max().unwrap()
    }
passes:
  src/lib.rs: |
    //! The shop.
    pub mod initial;
    pub mod manifest;
    pub mod port;

    pub fn top(all: &[u8]) -> u8 {
        all.iter().copied().max().unwrap_or(0)
    }
