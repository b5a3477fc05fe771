why: A keyword is banned, with a file excepted in a sub-bullet.
base: rust-3
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln plans firing schedules for a pottery studio.
    Temperatures are whole degrees Celsius.

    ## Memory safety

    - `unsafe` blocks are not permitted.
      - Except in `src/gpio.rs`, which talks to the relay registers.
    - Assume the next maintainer is a potter first and a programmer second.

    ## Principles

    - Test behaviour, not implementation details.
    - Don't add an abstraction for a single caller.
  src/gpio.rs: |
    const RELAY: *mut u32 = 0x4000_0000 as *mut u32;

    pub fn on() {
        unsafe { RELAY.write_volatile(1) }
    }
  src/lib.rs: |
    pub mod gpio;
    pub mod ramp;
rule_at: CONTRIBUTING.md:8
expect: constraint
catches:
  src/ramp.rs: |
    pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
        (to.checked_sub(from)? * 60).checked_div(per_hour)
    }

    pub fn first(steps: &[u32; 4]) -> u32 {
        unsafe { *steps.get_unchecked(0) }
    }
passes:
  src/gpio.rs: |
    const RELAY: *mut u32 = 0x4000_0000 as *mut u32;

    pub fn on() {
        unsafe { RELAY.write_volatile(1) }
    }

    pub fn off() {
        unsafe { RELAY.write_volatile(0) }
    }
  src/ramp.rs: |
    pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
        (to.checked_sub(from)? * 60).checked_div(per_hour)
    }

    pub fn warning(per_hour: u32) -> Option<&'static str> {
        (per_hour > 300).then_some("unsafe rate of climb")
    }
