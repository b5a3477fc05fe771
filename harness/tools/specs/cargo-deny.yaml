role: security
name: cargo deny
programs: [cargo, cargo-deny]
rule: The dependencies pass `cargo deny check`.
subcommands: [cargo deny check, cargo-deny check]
takes_value: -L --log-level --manifest-path -t --target --features --exclude -f --format -c --color
  --config
configs: [deny.toml, .deny.toml, .cargo/deny.toml]
files_unknown_with: [always]
hooks:
  cargo-deny: {entry: cargo-deny check, files: '(Cargo|deny)\.(toml|lock)$', pass_filenames: false}
actions:
  embarkstudios/cargo-deny-action: cargo deny {arguments} {command=check} {command-arguments}
