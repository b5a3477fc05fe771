role: lint
name: cargo semver-checks
programs: [cargo, cargo-semver-checks]
rule: The public API keeps to semantic versioning.
subcommands: [semver-checks]
files: ["*.rs"]
checks_nothing_with: -V --list --explain
exits_zero_with: [--release-type=major]
files_unknown_with: [always]
actions:
  obi1kenobi/cargo-semver-checks-action: cargo semver-checks {--release-type release-type}
