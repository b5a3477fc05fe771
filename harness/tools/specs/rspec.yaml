role: test
programs: [rspec, parallel_rspec]
model: rspec:Rspec
files: ["*.rb"]
configs: [.rspec]
takes_value: -I -r --require -O --options --order --seed --failure-exit-code --error-exit-code -f
  --format -o --out -P --pattern --exclude-pattern -e --example -t --tag --default-path -n
suppressions: {skipped test: 'xit(?<!\wxit) [''"]'}
checks_nothing_with: [-v, --init, --dry-run]
exits_zero_with: [--failure-exit-code=0]
hooks:
  rspec: {pass_filenames: false}
