role: lint
programs: [stylelint]
command: stylelint '**/*.{css,scss}' --max-warnings 0
files: ["*.{css,scss,sass,less}"]
also: [.vue, .svelte, .html, .js, .jsx, .ts, .tsx]
needs_files: true
takes_value: -f --formatter --custom-formatter --custom-syntax --config-basedir --cache-location
  --cache-strategy --max-warnings --mw -o --output-file --stdin-filename -i --ignore-path
checks_nothing_with: -v --print-config
configs: [package.json#stylelint, .stylelintrc, .stylelintrc.json, .stylelintrc.yaml,
  .stylelintrc.yml, .stylelintrc.js, .stylelintrc.cjs, .stylelintrc.mjs, stylelint.config.js,
  stylelint.config.cjs, stylelint.config.mjs, stylelint.config.ts]
config_flags: -c --config
nested_configs: true
rewrites: [--fix]
unknown_with: [defaultSeverity=warning without --max-warnings=0 without --mw=0]
at_most: {warnings allowed: --max-warnings --mw}
status: 2
files_unknown_with: [-i, --ignore-path]
excludes: [ignoreFiles, --ignore-pattern, --ip]
ignore_files: [.stylelintignore]
file_off: ['\A\s*/\*\s*stylelint-disable\s*\*/(?![\s\S]*stylelint-enable)']
suppressions: {stylelint-disable: stylelint-disable}
hooks:
  stylelint: {files: '\.(css|scss|sass)$'}
actions:
  reviewdog/action-stylelint: cd {workdir} && stylelint {stylelint-input=**/*.css}
baselines: [stylelint-suppressions.json]
