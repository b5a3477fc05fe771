role: format
programs: [taplo]
command: taplo fmt --check
subcommands: [fmt, format]
files: ["*.toml"]
takes_value: -o --option --colors
configs: [.taplo.toml, taplo.toml]
config_flags: -c --config
no_config_with: --no-auto-config
rewrites: [without --check]
includes: [include]
excludes: [exclude]
hooks:
  taplo-format: {entry: taplo format, types: [toml]}
