role: lint
name: dart analyze
aliases: [flutter-analyze]
programs: [dart, flutter]
command: dart analyze --fatal-infos
rule: The code passes Dart's analyzer.
subcommands: [analyze]
files: ["*.dart"]
takes_value: --format
configs: [analysis_options.yaml]
nested_configs: true
warnings_fail_with: [--fatal-infos, flutter without --no-fatal-infos]
rule_off: ["analyzer.errors.{rule}=ignore", "linter.rules.{rule}=false"]
stricter_with: {lints fail: --fatal-infos}
status: 3
excludes: [analyzer.exclude]
suppressions: {dart ignore: '//\s*ignore(?:_for_file)?:'}
