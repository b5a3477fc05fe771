role: lint
name: cargo doc
programs: [cargo]
command: RUSTDOCFLAGS='-D warnings' cargo doc --no-deps
rule: The documentation builds without warnings.
subcommands: [doc]
files: ["*.rs"]
# The source or Cargo's settings may deny them instead.
unknown_with: ["without $RUSTDOCFLAGS=*-D warnings*|*-Dwarnings*|*--deny warnings*|*--deny=warnings*"]
status: 101
files_unknown_with: [always]
