why: A crate is banned, and a later sentence frees one file.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Errors

    - Do not use the `anyhow` crate. The one exception is `src/main.rs`.
    - An error should let a potter decide whether the load can be saved.
    - Choose the dull solution when two would work.
  Cargo.toml: |
    [package]
    name = "kiln"
    version = "0.7.0"
    edition = "2021"

    [dependencies]
    anyhow = "1"
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/probe.rs: |
    use anyhow::Result;

    pub fn celsius(raw: u16) -> u32 {
        u32::from(raw) / 4
    }

    pub fn parse(text: &str) -> Result<u16> {
        Ok(text.parse()?)
    }
passes:
  src/main.rs: |
    use anyhow::Result;

    fn main() -> Result<()> {
        println!("{}", kiln::schedule::target("30".parse()?));
        Ok(())
    }
