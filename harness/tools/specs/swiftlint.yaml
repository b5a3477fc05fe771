role: lint
name: SwiftLint
programs: [swiftlint]
command: swiftlint lint --strict
rule: The code passes SwiftLint.
subcommands: [swiftlint, lint, analyze]
files: ["*.swift"]
takes_value: --reporter --baseline --output --cache-path --compiler-log-path
checks_nothing_with: --write-baseline
configs: [.swiftlint.yml]
config_flags: --config
nested_configs: true
exits_zero_with: [--lenient, lenient without --strict]
rewrites: [--fix, --autocorrect]
warnings_fail_with: [--strict, strict]
rule_off: ["disabled_rules={rule}"]
stricter_with: {warnings fail: --strict strict}
status: 2
includes: [included]
excludes: [excluded]
file_off: ['(?m)^// swiftlint:disable all\b(?![\s\S]*swiftlint:enable)']
suppressions: {"swiftlint:disable": "swiftlint:disable"}
hooks:
  swiftlint: {entry: swiftlint lint --quiet, files: '\.swift$'}
actions:
  norio-nomura/action-swiftlint cirruslabs/swiftlint-action: swiftlint lint {args}
baselines: ["*[Ss]wift[Ll]int*[Bb]aseline*"]
