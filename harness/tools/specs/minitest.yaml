role: test
aliases: [rails-test]
programs: [rails, minitest]
command: bin/rails test
rule: The Minitest tests pass.
checks_only_with: test test:all test:system minitest
files: ["*.rb"]
test_files: ["*_test.rb", "test_*.rb", "!test_helper.rb"]
takes_value: -n --name -e --environment --exclude
checks_nothing_with: new generate g
filters: [-n, --name, --exclude]
files_unknown_with: [always]
