role: test
name: PHPUnit
programs: [phpunit, simple-phpunit, paratest, artisan]
rule: The PHPUnit tests pass.
subcommands: [phpunit, simple-phpunit, paratest, artisan test]
files: ["*.php"]
test_files: ["*Test.php"]
takes_value: --filter --exclude-filter --group --testsuite --exclude-testsuite --bootstrap -d
  --coverage-clover --coverage-cobertura --coverage-html --coverage-php --coverage-xml
  --coverage-filter --log-junit --order-by --random-order-seed --cache-directory --columns
  --test-suffix -p --processes
checks_nothing_with: --list-tests --list-suites --list-groups --list-test-files --check-version
  --generate-configuration --migrate-configuration --warm-coverage-cache --atleast-version
configs: [phpunit.xml, phpunit.dist.xml, phpunit.xml.dist]
config_flags: -c --configuration
no_config_with: --no-configuration
includes: [testsuites.*.testsuite.*.directory, testsuites.*.testsuite.*.file]
excludes: [testsuites.*.testsuite.*.exclude]
files_unknown_with: [--test-suffix]
filters: [--filter, --exclude-filter, --group, --testsuite, --exclude-testsuite, defaultTestSuite,
  groups.*.include]
tag_filters: [--exclude-group, groups.*.exclude.*.group]
stricter_with: {warnings fail: --fail-on-warning failOnWarning,
  risky tests fail: --fail-on-risky failOnRisky}
actions:
  php-actions/phpunit: phpunit {--configuration configuration} {--filter filter} {--group group}
    {--testsuite testsuite} {args}
