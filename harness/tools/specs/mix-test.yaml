role: test
name: mix test
programs: [mix]
rule: The tests pass under `mix test`.
subcommands: [test, coveralls, coveralls.github, coveralls.html, coveralls.json, coveralls.lcov]
files: ["*.{ex,exs}"]
test_files: ["*_test.exs"]
takes_value: --only --include --seed --max-cases --max-failures --timeout --partitions --slowest
  --formatter --export-coverage -n --name-pattern
checks_nothing_with: --dry-run
configs: [mix.exs#test_paths, mix.exs#test_pattern, mix.exs#apps_path]
exits_zero_with: [--exit-status=0]
status: 2
includes: [test_paths]
default_paths: [test]
files_unknown_with: [test_pattern, apps_path]
filters: [--only, --failed, --stale, -n, --name-pattern]
tag_filters: [--exclude]
file_off: ['(?m)^[ \t]*@moduletag +(?::skip\b|skip:)']
stricter_with: {warnings fail: --warnings-as-errors, coverage: --cover}
suppressions: {skipped test: '@(?:module|describe)?tag +(?::skip\b|skip:)'}
