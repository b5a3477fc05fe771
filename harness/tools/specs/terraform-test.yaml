role: test
name: terraform test
aliases: [tofu-test]
programs: [terraform, tofu]
rule: The tests pass under `terraform test`.
subcommands: [test]
files: ["*.{tf,tftest.hcl}"]
test_files: ["*.tftest.hcl"]
takes_value: -filter
filters: [-filter]
files_unknown_with: [always]
