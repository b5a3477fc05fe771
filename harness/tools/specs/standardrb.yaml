role: lint
programs: [standardrb]
rule: The code passes Standard Ruby.
files: ["*.{rb,rake}"]
takes_value: -f --format -o --out --fail-level
checks_nothing_with: -v -V --generate-todo --lsp
configs: [.standard.yml]
rewrites: [--fix, --fix-unsafely, -a, -A, fix without --no-fix]
unknown_with: [--fail-level]
files_unknown_with: [always]
suppressions: {"standard:disable": 'standard:\s*(?:disable|todo)'}
hooks:
  standard: {repo: standardrb/standard, entry: standardrb --fix, types: [ruby]}
baselines: [.standard_todo.yml]
