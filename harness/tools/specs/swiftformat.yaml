role: format
name: SwiftFormat
programs: [swiftformat]
command: swiftformat --lint .
files: ["*.swift"]
checks_nothing_with: --options --ruleinfo --inferoptions
configs: [.swiftformat]
exits_zero_with: [--lenient, --dryrun, --dry-run]
rewrites: [without --lint without --strict without --dryrun without --dry-run]
files_unknown_with: [always]
suppressions: {"swiftformat:disable": "swiftformat:disable"}
hooks:
  swiftformat: {files: '\.swift$'}
