role: lint
name: RuboCop
programs: [rubocop]
model: rubocop:Rubocop
files: ["*.{rb,rake}"]
configs: [.rubocop.yml]
takes_value: -f --format -o --out -r --require --plugin --only --except --fail-level -C
config_flags: [-c, --config]
checks_nothing_with: [-v, -V, --auto-gen-config, --show-cops, -L, --init]
excludes: ["*.Exclude"]
excludes_in: [.rubocop.yml, .rubocop_todo.yml]
suppressions: {"rubocop:disable": 'rubocop:\s*(?:disable|todo)'}
baselines: [.rubocop_todo.yml, "**/.rubocop_todo/**"]
hooks:
  rubocop: {types: [ruby], args: [--autocorrect, --force-exclusion]}
actions:
  reviewdog/action-rubocop: rubocop {rubocop-flags}
