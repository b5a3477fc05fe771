role: format
name: buf format
programs: [buf]
command: buf format --diff --exit-code
rule: Files are formatted as `buf format` writes them.
subcommands: [format]
files: ["*.proto"]
rewrites: [-w without --exit-code, --write without --exit-code]
fails_only_with: [--exit-code]
status: 100
files_unknown_with: [always]
hooks:
  buf-format: {entry: buf format -w --exit-code, files: '\.proto$', pass_filenames: false}
