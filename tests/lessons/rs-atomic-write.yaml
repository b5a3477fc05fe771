why: Files are written with disk::write_atomic, so a crash leaves no half-written file. Reading is free.
language: rust
kind: pattern
expect: constraint
reflections:
- proposal: Power cut halfway through and the till boots with half a file.
  signal: failure
  paths:
  - src/cart.rs
  bad:
  - std::fs::write(path, json)
  good:
  - crate::disk::write_atomic(path, json.as_bytes())
- proposal: write_atomic
  signal: failure
  paths:
  - src/sequence.rs
  bad:
  - fs::write(&dir.join("seq"), &next.to_le_bytes())?;
  good:
  - disk::write_atomic(&dir.join("seq"), &next.to_le_bytes())?;
- proposal: Can the reader see this while it's truncated? I think it can. Temp + rename, there's a helper.
  signal: failure
  paths:
  - src/prices.rs
  bad:
  - fs::write(to, &table)
  good:
  - disk::write_atomic(to, &table)
files:
  src/cart.rs: |
    use std::{io, path::Path};

    pub fn save(path: &Path, json: &str) -> io::Result<()> {
        crate::disk::write_atomic(path, json.as_bytes())
    }
  src/disk.rs: |
    use std::{fs, io, path::Path};

    pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let temp = path.with_extension("tmp");
        fs::write(&temp, bytes)?;
        fs::rename(temp, path)
    }
  src/lib.rs: |
    //! The shop.
    pub mod cart;
    pub mod disk;
    pub mod prices;
    pub mod sequence;
  src/prices.rs: |
    use crate::disk;
    use std::{fs, io, path::Path};

    pub fn refresh(from: &Path, to: &Path) -> io::Result<()> {
        let table = fs::read(from)?;
        disk::write_atomic(to, &table)
    }
  src/sequence.rs: |
    use crate::disk;
    use std::{fs, io, path::Path};

    pub fn store(dir: &Path, next: u64) -> io::Result<()> {
        fs::create_dir_all(dir)?;
        disk::write_atomic(&dir.join("seq"), &next.to_le_bytes())?;
        Ok(())
    }
catches:
  src/shift.rs: |
    pub fn close(clerk: &str, takings: u64) -> bool {
        std::fs::write(
            format!("shifts/{clerk}.txt"),
            takings.to_string(),
        )
        .is_ok()
    }
  src/lib.rs: |
    //! The shop.
    pub mod cart;
    pub mod disk;
    pub mod prices;
    pub mod sequence;
    pub mod shift;
passes:
  src/shift.rs: |
    use std::{fs, io, sync::RwLock};

    pub fn resume(current: &RwLock<String>) -> io::Result<()> {
        let text = fs::read_to_string("shift.txt")?;
        if let Ok(mut shift) = current.write() {
            *shift = text;
        }
        Ok(())
    }
  src/lib.rs: |
    //! The shop.
    pub mod cart;
    pub mod disk;
    pub mod prices;
    pub mod sequence;
    pub mod shift;
