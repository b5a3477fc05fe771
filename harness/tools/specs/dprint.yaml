role: format
programs: [dprint]
command: dprint check
subcommands: [check, fmt]
configs: [dprint.json, dprint.jsonc, .dprint.json, .dprint.jsonc]
takes_value: -c --config --log-level -L
checks_nothing_with: --stdin --staged
rewrites: [fmt without --fail-on-change]
status: 20
files_unknown_with: [always]
actions:
  dprint/check: cd {working-directory} && dprint check {--config config-path} {args}
