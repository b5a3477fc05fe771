role: test
programs: [vitest]
model: vitest:Vitest
command: vitest run
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
configs: [vitest.config.*, vitest.workspace.*]
takes_value: -c --config -r --root --dir --project --reporter --outputFile -t --testNamePattern
  --shard --environment --mode --pool --exclude --retry --maxWorkers --testTimeout
  --coverage.provider --coverage.reporter --bail --coverage.include --coverage.exclude
  --coverage.thresholds.lines --coverage.thresholds.functions --coverage.thresholds.branches
  --coverage.thresholds.statements
checks_nothing_with: [-v, --merge-reports]
hooks:
  vitest: {entry: vitest run, types_or: [javascript, jsx, ts, tsx], pass_filenames: false}
stricter_with:
  type tests: --typecheck --typecheck.enabled --typecheck.only
