role: lint
name: buf breaking
programs: [buf]
command: buf breaking --against '.git#branch=main'
rule: No change breaks the Protobuf API.
subcommands: [breaking]
files: ["*.proto"]
status: 100
files_unknown_with: [always]
actions:
  bufbuild/buf-breaking-action: buf breaking
