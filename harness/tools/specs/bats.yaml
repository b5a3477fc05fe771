role: test
name: Bats
programs: [bats]
command: bats --recursive test
rule: The Bats tests pass.
files: ["*.{bats,sh,bash}"]
test_files: ["*.bats"]
needs_files: true
takes_value: -f --filter --filter-tags --filter-status -F --formatter -j --jobs -o --output
  --report-formatter
checks_nothing_with: -v -c --count
recursive_with: [--recursive, -r]
filters: [-f, --filter, --filter-tags, --filter-status]
