why: The exception comes in a later sentence, and another macro ends with the banned name.
base: rust-4
files:
  .github/copilot-instructions.md: |
    # Sleeve

    Sleeve catalogues a radio station's record library.

    ## In general

    - Never guess at a requirement that you could ask about.
    - Test behaviour that someone depends on.

    ## Output

    The playout system reads our stdout, so `println!` must not be used. Warnings can go
    through `eprintln!`. Only `src/main.rs` is excused from this.

    ## Around the code

    - Durations are whole seconds, held as `u32`.
    - `title` holds whatever the label printed, typos and all.
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn warn(track: &Track) {
        println!("{} has no length", track.title);
    }
passes:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn warn(track: &Track) {
        eprintln!("{} has no length", track.title);
    }
  src/main.rs: |
    fn main() {
        println!("seconds");
        println!("{}", sleeve::runtime(&[]));
    }
