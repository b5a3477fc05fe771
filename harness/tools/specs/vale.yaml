role: lint
name: Vale
programs: [vale]
command: vale .
rule: The prose passes Vale.
subcommands: [vale]
files: ["*.{md,mdx,rst,adoc,txt}"]
needs_files: true
takes_value: --config --glob --output --minAlertLevel --filter
checks_nothing_with: -v
configs: [.vale.ini, _vale.ini]
exits_zero_with: [--no-exit, --fail_on_error=false]
# No setting makes a warning fail it.
files_unknown_with: [always]
suppressions: {vale off: '<!--\s*vale [^>]*(?:off|NO)\s*-->'}
hooks:
  vale: {types: [text]}
actions:
  errata-ai/vale-action vale-cli/vale-action: vale {--fail_on_error each fail-on-error=false} .
