role: test
name: ng test
programs: [ng]
command: ng test --watch=false
rule: The tests pass under `ng test`.
subcommands: [test, t]
files: ["*.ts"]
test_files: ["*.spec.ts"]
filters: [--include, --exclude, --filter]
files_unknown_with: [always]
