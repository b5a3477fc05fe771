role: security
name: cargo audit
programs: [cargo, cargo-audit]
rule: No crate in Cargo.lock has a known vulnerability.
subcommands: [audit]
checks_nothing_with: -V fix
configs: [.cargo/audit.toml]
files_unknown_with: [always]
actions:
  rustsec/audit-check actions-rs/audit-check actions-rust-lang/audit: cargo audit
