role: test
name: Rstest
programs: [rstest]
subcommands: [rstest, run]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
test_files: ["*.{spec,test}.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
takes_value: --reporter --project --shard --retry --testEnvironment --testTimeout -t
  --testNamePattern
folder_flags: -r --root
checks_nothing_with: -v -w --watch
configs: [rstest.config.mjs, rstest.config.ts, rstest.config.js, rstest.config.cjs,
  rstest.config.mts, rstest.config.cts]
config_flags: -c --config
includes: [--include, include]
excludes: [--exclude, exclude, exclude.patterns]
files_unknown_with: [projects, root]
filters: [-t, --testNamePattern, testNamePattern, --changed, -u, --update]
file_off: ['(?m)^[ \t]*(?:test|it|describe)\.only\(']
