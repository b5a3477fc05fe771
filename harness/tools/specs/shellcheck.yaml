role: lint
programs: [shellcheck]
model: shellcheck
command: git ls-files '*.sh' | xargs shellcheck
files: ["*.{sh,bash,ksh,bats}"]
takes_value: -e --exclude -i --include -S --severity -s --shell -f --format -o --enable -P
  --source-path -W --wiki-link-count
config_flags: [--rcfile]
also_silenced_by: [shellcheck disable]
configs: [.shellcheckrc, shellcheckrc]
checks_nothing_with: [-V, --list-optional]
needs_files: true
quiet: true
hooks:
  shellcheck: {types: [shell]}
actions:
  ludeeus/action-shellcheck: shellcheck {-S severity}
  reviewdog/action-shellcheck: shellcheck {shellcheck-flags}
  docker://koalaman/shellcheck: shellcheck
  docker://koalaman/shellcheck-alpine: ""
