role: format
name: mix format
programs: [mix]
command: mix format --check-formatted
rule: Files are formatted as `mix format` writes them.
subcommands: [format]
files: ["*.{ex,exs}"]
takes_value: --dot-formatter
configs: [.formatter.exs]
exits_zero_with: [--no-exit, --dry-run without --check-formatted]
rewrites: [without --check-formatted without --dry-run]
includes: [inputs]
excludes: [excludes]
files_unknown_with: [subdirectories, --dot-formatter]
hooks:
  mix-format: {entry: mix format, files: '\.exs?$'}
