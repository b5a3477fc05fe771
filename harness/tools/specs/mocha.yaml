role: test
programs: [mocha, _mocha]
model: mocha
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
configs: [.mocharc.cjs, .mocharc.js, .mocharc.yaml, .mocharc.yml, .mocharc.jsonc, .mocharc.json,
  .mocharc.*, package.json#mocha]
takes_value: -r --require -R --reporter -O --reporter-option --reporter-options -t --timeout -s
  --slow -u --ui -g --grep -f --fgrep --config --package --extension --file --ignore --exclude
  --spec -j --jobs --retries --global --globals -n --node-option --loader --import --compilers
  --opts
checks_nothing_with: [-V, --dry-run, --list-reporters]
exits_zero_with: [--pass-on-failing-test-suite]
hooks:
  mocha: {types_or: [javascript, jsx, ts, tsx], pass_filenames: false}
stricter_with:
  no .only: --forbid-only forbid-only forbidOnly
  no pending tests: --forbid-pending forbid-pending forbidPending
  no leaked globals: --check-leaks check-leaks checkLeaks
