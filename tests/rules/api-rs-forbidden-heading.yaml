why: The bullet is a bare pair of macros, and the heading bans them.
base: rust-2
files:
  CLAUDE.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Encouraged

    - Small functions with honest names
    - Questions, when the firing curve is unclear

    ## Forbidden

    - `todo!()` and `unimplemented!()`
    - Cleverness for its own sake
rule_at: CLAUDE.md:12
expect: constraint
catches:
  src/schedule.rs: |
    pub fn target(minute: u32) -> u32 {
        (20 + minute * 2).min(1240)
    }

    pub fn cooling(_minute: u32) -> u32 {
        unimplemented!("cooling curve")
    }
passes:
  src/schedule.rs: |
    pub fn target(minute: u32) -> u32 {
        (20 + minute * 2).min(1240)
    }

    // This was a todo!() in the prototype.
    pub fn cooling(_minute: u32) -> Result<u32, &'static str> {
        Err("cooling is unimplemented")
    }
