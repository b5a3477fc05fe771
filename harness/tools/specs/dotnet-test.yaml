role: test
name: dotnet test
programs: [dotnet]
rule: The tests pass under `dotnet test`.
subcommands: [test, vstest]
files: ["*.{cs,fs,vb}"]
test_files: ["*{Test,Tests,Spec,Specs,Fixture}.{cs,fs,vb}"]
takes_value: --filter --filter-class --filter-method --filter-trait -c --configuration -f --framework
  -l --logger -v --verbosity
checks_nothing_with: -t --list-tests
unknown_with: [--ignore-exit-code, $TESTINGPLATFORM_EXITCODE_IGNORE]
filters: [--filter, --filter-class, --filter-method, --filter-trait]
files_unknown_with: [always]
