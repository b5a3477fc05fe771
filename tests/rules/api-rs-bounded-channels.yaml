why: The wanted name precedes the banned one and ends with it.
base: rust-2
files:
  AGENTS.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Threads

    - Fix causes, not symptoms.
    - ALWAYS `mpsc::sync_channel`, NEVER `mpsc::channel`. The board has 64 MB and an unbounded queue will eat it.
    - Avoid cleverness that the next person will have to decode.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/probe.rs: |
    use std::sync::mpsc;

    pub fn celsius(raw: u16) -> u32 {
        u32::from(raw) / 4
    }

    pub fn feed() -> mpsc::Receiver<u16> {
        let (_tx, rx) = mpsc::channel();
        rx
    }
passes:
  src/probe.rs: |
    use std::sync::mpsc;

    pub fn celsius(raw: u16) -> u32 {
        u32::from(raw) / 4
    }

    pub fn feed() -> mpsc::Receiver<u16> {
        let (_tx, rx) = mpsc::sync_channel(8);
        rx
    }
