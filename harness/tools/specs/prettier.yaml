role: format
programs: [prettier]
model: prettier:Prettier
command: prettier --check .
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,json,jsonc,css,scss,less,html,vue,md,mdx,yaml,yml}"]
takes_value: --config-precedence --ignore-path --plugin --plugin-search-dir --parser
  --log-level --loglevel --cache-location --cache-strategy --print-width --tab-width
  --trailing-comma --end-of-line --arrow-parens --prose-wrap --quote-props --stdin-filepath
config_flags: [--config]
ignore_files: [.prettierignore]
checks_nothing_with: [-v, --find-config-path, --file-info, --support-info]
needs_files: true
configs: [".prettierrc{,.json,.yaml,.yml,.json5,.toml}",
  "{.prettierrc,prettier.config}.{js,mjs,cjs,ts,mts,cts}", package.json#prettier]
hooks:
  prettier: {entry: prettier --write --list-different --ignore-unknown, types: [text]}
actions:
  actionsx/prettier: prettier {args}
  creyd/prettier_action: cd {working-directory} && prettier {prettier-options=--write **/*.js}
