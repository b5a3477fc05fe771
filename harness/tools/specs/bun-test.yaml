role: test
name: bun test
programs: [bun]
rule: The tests pass under `bun test`.
subcommands: [test]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
test_files: ["*[._]{spec,test}.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
takes_value: -t --test-name-pattern --timeout --preload --rerun-each --reporter --reporter-outfile
  --coverage-reporter --coverage-dir --filter --seed
folder_flags: --cwd
checks_nothing_with: --watch --filter
configs: [bunfig.toml#test]
includes: [root]
excludes: [pathIgnorePatterns, --path-ignore-patterns]
filters: [-t, --test-name-pattern, --only, --changed, -u, --update-snapshots]
