role: format
programs: [swift-format, swift]
command: swift format lint --strict --recursive .
subcommands: [swift-format, swift-format lint, swift-format format, swift format,
  swift format lint, swift format format]
files: ["*.swift"]
needs_files: true
takes_value: --configuration
checks_nothing_with: -v dump-configuration
configs: [.swift-format]
rewrites: [-i, --in-place]
fails_only_with: [--strict, -s]
file_off: ['(?m)^// swift-format-ignore-file\s*$']
suppressions: {swift-format-ignore: swift-format-ignore}
hooks:
  swift-format: {entry: swift-format format --in-place --recursive --parallel, files: '\.swift$'}
