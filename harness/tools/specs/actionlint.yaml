role: lint
programs: [actionlint]
model: actionlint
files: ["*.{yml,yaml}"]
configs: [.github/actionlint.y*ml]
takes_value: --ignore --shellcheck --pyflakes --format --config-file
rule: The workflows pass actionlint.
hooks:
  actionlint actionlint-docker actionlint-system: {types: [yaml], files: '^\.github/workflows/'}
actions:
  rhysd/actionlint: actionlint {args}
  reviewdog/action-actionlint: actionlint {actionlint-flags}
  docker://rhysd/actionlint: actionlint
