role: lint
programs: [oxlint]
model: oxlint:Oxlint
command: oxlint --deny-warnings
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
configs: [.oxlintrc.*, oxlint.config.*]
takes_value: -c --config --tsconfig --ignore-path --ignore-pattern --max-warnings -f --format
  --threads -A --allow -W --warn -D --deny
checks_nothing_with: [-V, --rules, --init, --print-config]
also_silenced_by: ['(?:es|ox)lint-disable']
at_most: {warnings allowed: --max-warnings options.maxWarnings}
hooks:
  oxlint: {types_or: [javascript, jsx, ts, tsx]}
