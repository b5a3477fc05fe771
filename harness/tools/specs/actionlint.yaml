role: lint
programs: [actionlint]
model: actionlint
files: ["*.{yml,yaml}"]
takes_value: --ignore --shellcheck --pyflakes --format
rule: The workflows pass actionlint.
configs: [.github/actionlint.yaml, .github/actionlint.yml]
config_flags: [--config-file]
checks_nothing_with: [--h, --init-config]
quiet: true
hooks:
  actionlint actionlint-docker actionlint-system: {types: [yaml], files: '^\.github/workflows/'}
actions:
  rhysd/actionlint: actionlint {args}
  raven-actions/actionlint: cd {working-directory} && actionlint {flags} {files,}
  reviewdog/action-actionlint: actionlint {actionlint-flags}
  docker://rhysd/actionlint: actionlint
