why: The bullet has no negative word; the line that opens the list makes it a ban.
base: rust-3
files:
  AGENTS.md: |
    # Kiln agent guide

    Kiln plans firing schedules for a pottery studio.
    Temperatures are whole degrees Celsius.

    ## Review

    You must not:

    - Hide a safety trade-off from the reviewer
    - Start threads with `std::thread::spawn`
    - Optimise on a hunch

    ## Mindset

    - Small diffs get reviewed sooner.
    - Avoid jargon in anything a customer will read.
rule_at: AGENTS.md:11
expect: constraint
catches:
  src/lib.rs: |
    pub mod ramp;
    pub mod watch;
  src/watch.rs: |
    use std::thread;

    pub fn start(job: fn()) {
        thread::spawn(job);
    }
passes:
  src/lib.rs: |
    pub mod ramp;
    pub mod watch;
  src/watch.rs: |
    use std::process::{Child, Command};

    /// Runs in its own process, so there is no thread::spawn here.
    pub fn start() -> std::io::Result<Child> {
        Command::new("pyrometer").spawn()
    }
