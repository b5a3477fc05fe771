why: Snapshots are updated with the tool, and never by hand.
language: rust
kind: process
expect: agents-entry
reflections:
- surprise: I hand-edited the .snap files and got the whitespace wrong. Use `cargo insta review`.
  signal: context
- surprise: Never edit snapshots by hand, cargo insta review regenerates them.
  signal: failure
- surprise: Output changes break the snapshot tests. Accept them with `cargo insta review`.
  signal: context
files:
  src/lib.rs: |
    //! The shop.
