why: A preference is made firm by the next sentence.
base: rust-4
files:
  CONTRIBUTING.md: |
    # Contributing to Sleeve

    Sleeve catalogues a radio station's record library.

    ## Context

    - Don't make `Track` generic just because you can.
    - Presenters start the tool from `src/main.rs`.
    - `src/track.rs` describes one track on one side.

    ## Queues

    - Prefer `mpsc::sync_channel` to `mpsc::channel`. This one is not negotiable: an unbounded queue once took us off air.
    - If the design feels forced, stop and talk it over.
rule_at: CONTRIBUTING.md:13
expect: constraint
catches:
  src/lib.rs: |
    pub mod queue;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
  src/queue.rs: |
    use std::sync::mpsc;

    pub fn open() -> (mpsc::Sender<u32>, mpsc::Receiver<u32>) {
        mpsc::channel()
    }
passes:
  src/lib.rs: |
    pub mod queue;
    pub mod track;

    pub fn runtime(tracks: &[track::Track]) -> u32 {
        tracks.iter().map(|t| t.seconds).sum()
    }
  src/queue.rs: |
    use std::sync::mpsc;

    pub fn open() -> (mpsc::SyncSender<u32>, mpsc::Receiver<u32>) {
        mpsc::sync_channel(16)
    }
