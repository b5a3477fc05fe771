role: lint
name: ESLint
programs: [eslint, eslint_d, next]
model: eslint
command: eslint --max-warnings 0 .
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
configs: [eslint.config.*, .eslintrc, .eslintrc.*, package.json#eslintConfig]
takes_value: -c --config --env --ext --global --parser --parser-options --plugin --rule --rulesdir
  --fix-type --resolve-plugins-relative-to --ignore-path --ignore-pattern --stdin-filename
  --max-warnings -o --output-file -f --format --cache-file --cache-location --cache-strategy --flag
  --concurrency --report-unused-disable-directives-severity --report-unused-inline-configs
  --suppress-rule --suppressions-location -d --dir --file
excludes: [ignorePatterns, overrides.*.files]
excludes_in: [.eslintrc.json, .eslintrc.yml, .eslintrc.yaml]
ignore_files: [.eslintignore]
suppressions: {eslint-disable: eslint-disable}
also_silenced_by: ['/\*\s*eslint\s(?=.*\b(?:off|warn|0|1)\b)']
baselines: ["*eslint-suppressions.json"]
at_most: {warnings allowed: --max-warnings}
hooks:
  eslint: {types: [javascript]}
actions:
  reviewdog/action-eslint: eslint {eslint-flags=.}
