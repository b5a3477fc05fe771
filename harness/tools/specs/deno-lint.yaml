role: lint
name: deno lint
programs: [deno]
rule: The code passes `deno lint`.
subcommands: [lint]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
checks_nothing_with: --rules --watch
configs: [deno.json, deno.jsonc]
config_flags: -c --config
no_config_with: --no-config
nested_configs: true
rewrites: [--fix]
rule_off: ["lint.rules.exclude={rule}", "--rules-exclude={rule}"]
includes: [lint.include]
excludes: [exclude, lint.exclude, --ignore]
file_off: ['(?m)^// deno-lint-ignore-file\s*$']
suppressions: {deno-lint-ignore: deno-lint-ignore}
