why: A block is banned outside one file.
base: rust-2
files:
  CONTRIBUTING.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## Hardware access

    - There must be no `unsafe` blocks outside `src/probe.rs`.
    - The thermocouple is read through a memory-mapped register.
    - The oldest parts of the code date from a weekend prototype.
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  src/schedule.rs: |
    pub fn target(minute: u32) -> u32 {
        (20 + minute * 2).min(1240)
    }

    pub fn first(steps: &[u32; 4]) -> u32 {
        unsafe { *steps.get_unchecked(0) }
    }
passes:
  src/probe.rs: |
    pub fn celsius(raw: u16) -> u32 {
        u32::from(raw) / 4
    }

    pub fn read(register: &u16) -> u16 {
        unsafe { std::ptr::read_volatile(register) }
    }
  src/schedule.rs: |
    pub fn target(minute: u32) -> u32 {
        (20 + minute * 2).min(1240)
    }

    /// Above this it is unsafe to open the lid.
    pub const LID_LIMIT: u32 = 90;
