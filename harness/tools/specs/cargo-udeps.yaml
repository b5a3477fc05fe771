role: lint
name: cargo udeps
programs: [cargo, cargo-udeps]
command: cargo +nightly udeps --workspace --all-targets
rule: No crate has an unused dependency, as `cargo udeps` sees it.
subcommands: [udeps]
files: [Cargo.toml]
files_unknown_with: [always]
actions:
  aig787/cargo-udeps-action: cargo udeps {args}
