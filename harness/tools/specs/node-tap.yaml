role: test
name: tap
programs: [tap]
rule: The tests that tap runs pass.
subcommands: [tap, run]
files: ["*.{js,mjs,cjs,ts,mts,cts}"]
test_files: ["*.{spec,test}.*", test.*, "**/{test,tests,__tests__}/**"]
takes_value: -g --grep -R --reporter -j --jobs -t --timeout
checks_nothing_with: -v
configs: [.taprc, package.json#tap]
filters: [-g, --grep, -O, --only, --changed]
files_unknown_with: [always]
