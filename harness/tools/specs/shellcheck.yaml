role: lint
programs: [shellcheck]
model: shellcheck
command: git ls-files '*.sh' | xargs shellcheck
files: ["*.{sh,bash,ksh,bats}"]
configs: [.shellcheckrc]
takes_value: -e --exclude -i --include -S --severity -s --shell -f --format -o --enable -P
  --source-path -W --wiki-link-count --rcfile
also_silenced_by: [shellcheck disable]
hooks:
  shellcheck: {types: [shell]}
actions:
  reviewdog/action-shellcheck: shellcheck {shellcheck-flags}
  docker://koalaman/shellcheck: shellcheck
  docker://koalaman/shellcheck-alpine: ""
