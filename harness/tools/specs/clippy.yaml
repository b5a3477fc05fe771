role: lint
programs: [cargo, cargo-clippy]
model: cargo
command: cargo clippy --workspace --all-targets -- -D warnings
files: ["*.rs"]
configs: [clippy.toml, .clippy.toml, Cargo.toml#lints.clippy]
takes_value: -p --package --exclude --manifest-path --target --target-dir -F --features --profile -j
  --jobs --bin --test --example --bench --message-format --color --config -Z -P --cargo-profile -E
  --output-path --edition --emit --config-path --depth --exclude-features --skip --partition
  --filterset --filter-expr --retries --test-threads --run-ignored --fail-under --fail-under-lines
  --fail-under-functions --fail-under-regions --group-features --include-features --out --timeout
suppressions: {allow: '#!?\[allow\('}
status: 101
hooks:
  clippy cargo-clippy:
    {entry: cargo clippy, types: [rust], pass_filenames: false, args: ["--", -D, warnings]}
actions:
  actions-rs/clippy-check clechasseur/rs-clippy-check:
    cd {working-directory} && cargo clippy {--manifest-path manifest-path} {args}
