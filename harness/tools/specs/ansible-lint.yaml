role: lint
programs: [ansible-lint]
files: ["*.{yaml,yml}"]
checks_nothing_with: -L --list-rules -T --list-tags -P --list-profiles --generate-ignore
configs: [.ansible-lint, .ansible-lint.yml, .ansible-lint.yaml, .config/ansible-lint.yml]
rewrites: [--fix]
rule_off: ["skip_list={rule}", "-x={rule}", "--skip-list={rule}"]
stricter_with: {warnings fail: --strict -s}
status: 2
files_unknown_with: [always]
hooks:
  ansible-lint: {pass_filenames: false, always_run: true}
actions:
  ansible/ansible-lint: cd {working-directory} && ansible-lint {args}
baselines: [.ansible-lint-ignore]
