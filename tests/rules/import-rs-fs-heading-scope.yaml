why: The heading names the one file in which a module is banned.
base: rust-2
files:
  .github/copilot-instructions.md: |
    # Kiln

    Kiln drives the firing schedule of a pottery studio's electric kiln.

    ## General

    - Most of the maintainers are volunteers, so reviews can take a week.
    - Small reviews get better answers than large ones.

    ## Rules for `src/schedule.rs`

    - Do not import `std::fs`.
    - Favour curves that are easy to plot.
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  src/schedule.rs: |
    use std::fs;

    pub fn target(minute: u32) -> u32 {
        (20 + minute * 2).min(1240)
    }

    pub fn saved() -> Option<String> {
        fs::read_to_string("curve.txt").ok()
    }
passes:
  src/probe.rs: |
    use std::fs;

    pub fn celsius(raw: u16) -> u32 {
        u32::from(raw) / 4
    }

    pub fn offset() -> Option<String> {
        fs::read_to_string("offset.txt").ok()
    }
