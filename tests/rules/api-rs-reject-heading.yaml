why: A bare noun phrase is a ban because of its heading.
base: rust-4
files:
  CLAUDE.md: |
    # Sleeve agent guide

    Sleeve catalogues a radio station's record library.

    ## Things we reject in review

    * Cleverness that needs a paragraph to explain
    * `todo!()` or `unimplemented!()` anywhere in `src/`
    * Drive-by refactors

    ## Pointers

    * `runtime()` leaves out the gaps between tracks.
    * A new `trait` should pay for the indirection it brings.
    * `title` holds whatever the label printed, typos and all.
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    pub fn side(_track: &Track) -> char {
        unimplemented!("sides are not recorded yet")
    }
passes:
  src/track.rs: |
    pub struct Track {
        pub title: String,
        pub seconds: u32,
    }

    // TODO: record sides; this is unimplemented in the importer.
    pub fn side(_track: &Track) -> Option<char> {
        None
    }
