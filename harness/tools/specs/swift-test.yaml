role: test
name: the Swift test run
programs: [swift, xcodebuild]
rule: The Swift tests pass.
checks_only_with: test test-without-building
files: ["*.swift"]
test_files: ["*{Test,Tests,Spec}.swift"]
takes_value: --filter --skip --target -scheme -target -configuration -only-testing -skip-testing
checks_nothing_with: list run package -l --list-tests --show-codecov-path -enumerate-tests
filters: [--filter, --skip, -only-testing, -skip-testing]
files_unknown_with: [always]
actions:
  mxcl/xcodebuild: xcodebuild {action=test}
