role: lint
programs: [markdownlint, markdownlint-cli2, markdownlint-cli]
model: markdownlint
command: markdownlint-cli2 '**/*.md'
files: ["*.{md,markdown}"]
configs: [.markdownlint.*, .markdownlint-cli2.*, .markdownlintrc]
takes_value: -c --config --configPointer -i --ignore -p --ignore-path -o --output -r --rules
checks_nothing_with: [-V]
hooks:
  markdownlint markdownlint-docker: {types: [markdown]}
  markdownlint-fix markdownlint-fix-docker: {entry: markdownlint --fix, types: [markdown]}
  markdownlint-cli2 markdownlint-cli2-docker: {entry: markdownlint-cli2, types: [markdown]}
actions:
  davidanson/markdownlint-cli2-action: markdownlint-cli2 {--config config} {--fix if fix}
  articulate/actions-markdownlint avto-dev/markdown-lint nosborn/github-action-markdown-cli:
    markdownlint {--config config-file|config} {--ignore each ignore-files|ignore}
    {--ignore-path ignore-path} {--dot if dot} {files|args}
  reviewdog/action-markdownlint: markdownlint {markdownlint-flags=.}
  docker://davidanson/markdownlint-cli2: markdownlint-cli2
  docker://igorshubovych/markdownlint-cli: markdownlint
