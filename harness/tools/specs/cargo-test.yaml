role: test
programs: [cargo, cross]
model: cargo
command: cargo test --workspace
files: ["*.rs"]
suppressions: {skipped test: '#\[ignore\b'}
status: 101
hooks:
  test cargo-test: {repo: rust, entry: cargo test, types: [rust], pass_filenames: false}
actions:
  actions-rs/cargo clechasseur/rs-cargo:
    cd {working-directory} && cargo {command} {--manifest-path manifest-path} {args}
at_least:
  line coverage: --fail-under-lines --fail-under
  function coverage: --fail-under-functions
  region coverage: --fail-under-regions
stricter_with:
  warnings as errors: $RUSTFLAGS=-Dwarnings|warnings
