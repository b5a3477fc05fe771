why: The exception to the ban is in the next bullet.
base: rust-3
files:
  AGENTS.md: |
    # Kiln

    Kiln plans firing schedules for a pottery studio. The crate builds a library and a small binary.

    ## Shutting down

    * Do not call `std::process::exit`: it skips the destructor that switches the elements off.
    * `src/main.rs` is exempt from the rule above.

    ## General advice

    * Never paper over a failure you don't understand.
    * Always explain a surprising decision to the reviewer.
    * Find the root cause before reaching for a workaround.
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/ramp.rs: |
    pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
        (to.checked_sub(from)? * 60).checked_div(per_hour)
    }

    pub fn guard(celsius: u32) {
        if celsius > 1320 {
            std::process::exit(3);
        }
    }
passes:
  src/main.rs: |
    fn main() {
        if std::env::args().count() > 1 {
            std::process::exit(2);
        }
        println!("{:?}", kiln::ramp::minutes(20, 620, 100));
    }
  src/ramp.rs: |
    pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
        (to.checked_sub(from)? * 60).checked_div(per_hour)
    }

    pub fn exit_code(celsius: u32) -> u8 {
        u8::from(celsius > 1320)
    }
