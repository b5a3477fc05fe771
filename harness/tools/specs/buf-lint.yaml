role: lint
name: buf lint
programs: [buf]
rule: The Protobuf files pass `buf lint`.
subcommands: [lint]
files: ["*.proto"]
configs: [buf.yaml]
rule_off: ["lint.except={rule}"]
status: 100
files_unknown_with: [always]
suppressions: {"buf:lint:ignore": "buf:lint:ignore"}
hooks:
  buf-lint: {entry: buf lint, files: '\.proto$', pass_filenames: false}
actions:
  bufbuild/buf-lint-action: buf lint
