role: test
name: Pest
programs: [pest]
rule: The Pest tests pass.
subcommands: [pest]
files: ["*.php"]
test_files: ["*Test.php"]
takes_value: --filter --group --exclude-group --testsuite --exclude-testsuite --min -c
  --configuration --coverage-clover --log-junit --processes
checks_nothing_with: --init --list-tests --todos --type-coverage --dirty
filters: [--filter, --group, --testsuite, --exclude-testsuite, --update-snapshots]
tag_filters: [--exclude-group]
at_least: {coverage: --min}
files_unknown_with: [always]
