role: lint
name: cargo machete
programs: [cargo, cargo-machete]
rule: No crate has an unused dependency, as `cargo machete` sees it.
subcommands: [cargo machete, cargo-machete]
files: [Cargo.toml]
files_unknown_with: [always]
hooks:
  cargo-machete: {entry: cargo machete, files: '\.(rs|toml)$', pass_filenames: false}
actions:
  bnjbvr/cargo-machete: cargo machete {args}
