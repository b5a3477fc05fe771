role: test
name: deno test
programs: [deno]
rule: The tests pass under `deno test`.
subcommands: [test]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
test_files: ["{*[._],}test.{js,jsx,mjs,ts,tsx,mts}"]
takes_value: --filter --reporter --junit-path --import-map
checks_nothing_with: --no-run --watch
configs: [deno.json, deno.jsonc]
config_flags: -c --config
no_config_with: --no-config
nested_configs: true
includes: [test.include]
excludes: [exclude, test.exclude, --ignore]
filters: [--filter]
