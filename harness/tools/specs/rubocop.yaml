role: lint
name: RuboCop
programs: [rubocop]
model: rubocop
files: ["*.{rb,rake}"]
configs: [.rubocop.yml]
takes_value: -c --config -f --format -o --out -r --require --plugin --only --except --fail-level -C
excludes: ["*.Exclude"]
excludes_in: [.rubocop.yml, .rubocop_todo.yml]
suppressions: {"rubocop:disable": 'rubocop:\s*(?:disable|todo)'}
hooks:
  rubocop: {types: [ruby], args: [--autocorrect, --force-exclusion]}
actions:
  reviewdog/action-rubocop: rubocop {rubocop-flags}
