role: test
name: Jasmine
programs: [jasmine]
subcommands: [jasmine]
files: ["*.{js,mjs,cjs,ts}"]
test_files: ["*[sS]pec.{js,mjs,cjs,ts}"]
checks_nothing_with: -v
configs: [spec/support/jasmine.mjs, spec/support/jasmine.json]
filters: [--filter]
files_unknown_with: [always]
