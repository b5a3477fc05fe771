role: lint
programs: [biome]
model: biome:Biome
command: biome ci .
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,json,jsonc,css}"]
configs: [biome.json, biome.jsonc]
takes_value: --config-path --reporter --max-diagnostics --diagnostic-level --log-level --log-kind
  --colors --since --only --skip --threads
subcommands: [check, ci, lint, format]
suppressions: {biome-ignore: biome-ignore}
hooks:
  biome-ci: &hook
    entry: biome ci --files-ignore-unknown=true --no-errors-on-unmatched
    types: [text]
    files: '\.(jsx?|tsx?|[cm][jt]s|jsonc?|css|svelte|vue|astro|graphql|gql)$'
  biome-check:
    {<<: *hook, entry: biome check --write --files-ignore-unknown=true --no-errors-on-unmatched}
  biome-format:
    {<<: *hook, entry: biome format --write --files-ignore-unknown=true --no-errors-on-unmatched}
  biome-lint:
    {<<: *hook, entry: biome lint --write --files-ignore-unknown=true --no-errors-on-unmatched}
actions:
  biomejs/setup-biome: ""
  reviewdog/action-biome: biome ci {biome-flags=.}
