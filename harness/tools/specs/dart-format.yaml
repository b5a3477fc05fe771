role: format
name: dart format
programs: [dart]
command: dart format --output=none --set-exit-if-changed .
rule: Files are formatted as `dart format` writes them.
subcommands: [format]
files: ["*.dart"]
needs_files: true
takes_value: -l --line-length --page-width --language-version --show --summary
rewrites: [without --set-exit-if-changed without -o=none|show|json without --output=none|show|json]
fails_only_with: [--set-exit-if-changed]
file_off: ['(?m)\A(?:\s*//.*\n)*?// dart format off(?![\s\S]*dart format on)']
