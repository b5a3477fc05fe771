role: test
name: Playwright
programs: [playwright]
rule: The Playwright tests pass.
subcommands: [test]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
test_files: ["*.{spec,test}.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
takes_value: --project --reporter --shard -j --workers --retries --timeout --output --browser
  --trace --repeat-each --max-failures --global-timeout --tsconfig -g --grep
checks_nothing_with: --list --ui
configs: [playwright.config.ts, playwright.config.js, playwright.config.mts,
  playwright.config.mjs, playwright.config.cts, playwright.config.cjs]
config_flags: -c --config
includes: [testDir]
excludes: [testIgnore]
files_unknown_with: [testMatch, projects.*.testDir, projects.*.testMatch, projects.*.testIgnore]
filters: [-g, --grep, grep, grepInvert, --last-failed, --only-changed, -u, --update-snapshots]
tag_filters: [--grep-invert]
focus_marks: ['(?m)^[ \t]*test(\.describe)?\.only\(']
stricter_with: {flaky tests fail: --fail-on-flaky-tests}
