role: format
programs: [oxfmt]
command: oxfmt --check
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
takes_value: --ignore-path --threads
checks_nothing_with: -V --init --migrate --lsp --stdin-filepath
configs: [.oxfmtrc.json, .oxfmtrc.jsonc, oxfmt.config.ts]
config_flags: -c --config
nested_configs: true
rewrites: [without --check without --list-different]
files_unknown_with: [--ignore-path]
excludes: [ignorePatterns]
ignore_files: [.prettierignore]
suppressions: {oxfmt-ignore: oxfmt-ignore}
hooks:
  oxfmt: {types_or: [javascript, jsx, ts, tsx]}
