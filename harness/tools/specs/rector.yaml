role: lint
name: Rector
programs: [rector]
command: rector process --dry-run
rule: Rector finds nothing to change.
subcommands: [rector, process]
files: ["*.php"]
takes_value: -c --config --output-format --memory-limit
checks_nothing_with: -V
configs: [rector.php]
rewrites: [without --dry-run without -n]
status: 2
files_unknown_with: [always]
