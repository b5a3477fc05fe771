why: A standard module gives way to a crate, and arrives in a grouped use.
base: rust-3
files:
  AGENTS.md: |
    # Kiln

    Kiln plans firing schedules for a pottery studio.
    The crate builds a library and a small binary.

    ## Messaging

    - Dropping a reading is better than delaying the next one.
    - For channels use `crossbeam_channel` rather than `std::sync::mpsc`.

    ## What reviewers look for

    - Avoid jargon in anything a customer will read.
    - Don't add an abstraction for a single caller.
  Cargo.toml: |
    [package]
    name = "kiln"
    version = "0.7.0"
    edition = "2021"

    [dependencies]
    crossbeam-channel = "0.5"
rule_at: AGENTS.md:9
expect: constraint
catches:
  src/lib.rs: |
    pub mod ramp;
    pub mod feed;
  src/feed.rs: |
    use std::sync::{mpsc, Arc};

    pub type Feed = mpsc::Sender<Arc<u32>>;
passes:
  src/lib.rs: |
    pub mod ramp;
    pub mod feed;
  src/feed.rs: |
    use crossbeam_channel::Sender;
    use std::sync::Arc;

    /// Plays the part of std::sync::mpsc::Sender.
    pub type Feed = Sender<Arc<u32>>;
