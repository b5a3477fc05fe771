role: format
name: deno fmt
programs: [deno]
command: deno fmt --check
rule: Files are formatted as `deno fmt` writes them.
subcommands: [fmt]
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,json,jsonc,md}"]
takes_value: --ext --line-width --indent-width --prose-wrap
configs: [deno.json, deno.jsonc]
config_flags: -c --config
no_config_with: --no-config
nested_configs: true
rewrites: [without --check]
includes: [fmt.include]
excludes: [exclude, fmt.exclude, --ignore]
file_off: ['(?m)^(?://|<!--) deno-fmt-ignore-file']
