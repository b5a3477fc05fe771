role: format
programs: [tombi]
command: tombi format --check
subcommands: [format, fmt]
files: ["*.toml"]
configs: [.tombi.toml, tombi.toml, pyproject.toml#tool.tombi]
rewrites: [without --check]
includes: [files.include]
excludes: [files.exclude]
file_off: ['(?m)^#:tombi format\.disabled? *= *true']
hooks:
  tombi-format: {entry: tombi format, types: [toml]}
