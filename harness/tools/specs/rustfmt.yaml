role: format
programs: [rustfmt, cargo-fmt]
model: cargo
command: cargo fmt --all --check
files: ["*.rs"]
configs: [rustfmt.toml, .rustfmt.toml]
quiet: true
hooks:
  fmt cargo-fmt rustfmt: {repo: rust, entry: cargo fmt, types: [rust], pass_filenames: false}
actions:
  actions-rust-lang/rustfmt: cargo fmt --all --check {--manifest-path manifest-path}
