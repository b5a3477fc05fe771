role: test
name: AVA
programs: [ava]
subcommands: [ava]
files: ["*.{js,mjs,cjs,ts,mts,cts}"]
test_files: ["*.{spec,test}.*", test.*, test-*, "**/{test,tests,__tests__}/**"]
takes_value: -m --match -T --timeout -c --concurrency --node-arguments
checks_nothing_with: -w --watch
configs: [ava.config.js, ava.config.cjs, ava.config.mjs, package.json#ava]
filters: [-m, --match, -u, --update-snapshots]
files_unknown_with: [always]
