role: lint
programs: [cspell, cspell-cli]
command: cspell .
rule: The spelling passes CSpell.
subcommands: [cspell, cspell-cli, lint]
takes_value: -c --config --locale --language-id -e --exclude --file-list -r --root --reporter
  --cache-location --cache-strategy
checks_nothing_with: -V
configs: [cspell.json, .cspell.json, cspell.jsonc, cspell.config.json, cspell.config.yaml,
  cspell.config.yml, cspell.yaml, cspell.yml, cspell.config.js, cspell.config.mjs,
  cspell.config.cjs, package.json#cspell]
exits_zero_with: [--no-exit-code, --strict=false]
files_unknown_with: [always]
also_silenced_by: ['cspell:\s*disable']
hooks:
  cspell: {entry: cspell-cli, types: [text]}
actions:
  streetsidesoftware/cspell-action: cspell {--strict each strict}
