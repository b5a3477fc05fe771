role: lint
programs: [markdownlint, markdownlint-cli2, markdownlint-cli]
model: markdownlint
command: markdownlint-cli2 '**/*.md'
files: ["*.{md,markdown}"]
configs: [.markdownlint.*, .markdownlint-cli2.*, .markdownlintrc]
takes_value: -c --config --configPointer -i --ignore -p --ignore-path -o --output -r --rules
hooks:
  markdownlint markdownlint-docker: {types: [markdown]}
  markdownlint-fix markdownlint-fix-docker: {entry: markdownlint --fix, types: [markdown]}
  markdownlint-cli2 markdownlint-cli2-docker: {entry: markdownlint-cli2, types: [markdown]}
actions:
  reviewdog/action-markdownlint: markdownlint {markdownlint-flags=.}
  docker://davidanson/markdownlint-cli2: markdownlint-cli2
  docker://igorshubovych/markdownlint-cli: markdownlint
