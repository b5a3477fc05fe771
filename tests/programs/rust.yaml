cargo-deny:
  version: "0.19"
  project: &crate {Cargo.toml: "[package]\nname = \"a\"\nversion = \"0.1.0\"\nedition = \"2021\"\n", src/lib.rs: ""}
  violation: {deny.toml: "[bans]\ndeny = [\"a\"]\n"}
  command: false
  fails: [cargo deny check bans, cargo-deny --all-features check bans, {uses: EmbarkStudios/cargo-deny-action@v2}]
  idle: [cargo check, cargo deny list]
cargo-audit:
  violation: {Cargo.lock: ""}
  fails: [{uses: rustsec/audit-check@v2}]
  idle: [cargo install cargo-audit]
cargo-machete:
  version: "0.9"
  project: *crate
  violation: {Cargo.toml: "[package]\nname = \"a\"\nversion = \"0.1.0\"\n[dependencies]\nlog = \"0.4\"\n"}
  fails: [cargo-machete, cargo machete --fix, {uses: bnjbvr/cargo-machete@v0.9}]
cargo-udeps:
  violation: {Cargo.toml: ""}
cargo-semver-checks:
  violation: {src/lib.rs: ""}
  fails: [{uses: obi1kenobi/cargo-semver-checks-action@v2}]
  passes: [cargo semver-checks --release-type major]
cargo-doc:
  version: "1.95"
  project: *crate
  violation: {src/lib.rs: "//! [missing]\n"}
  fails: [RUSTDOCFLAGS='--cfg docsrs -Dwarnings' cargo doc]
  unknown: [cargo doc]
