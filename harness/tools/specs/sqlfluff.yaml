role: lint
name: SQLFluff
programs: [sqlfluff]
subcommands: [lint, fix, format]
files: ["*.sql"]
takes_value: -d --dialect -t --templater -r --rules -f --format -p --processes --config
  --annotation-level --write-output -i --ignore
configs: [.sqlfluff#sqlfluff, pyproject.toml#tool.sqlfluff.core, setup.cfg#sqlfluff]
exits_zero_with: [--nofail]
rewrites: [fix, format]
rule_off: ["-e={rule}", "--exclude-rules={rule}", "exclude_rules={rule}"]
ignore_files: [.sqlfluffignore]
file_off: ['(?m)\A-- *noqa: *disable=all(?![\s\S]*enable=)']
suppressions: {noqa: '--\s*noqa'}
hooks:
  sqlfluff-lint: {entry: sqlfluff lint, files: '\.sql$'}
  sqlfluff-fix: {entry: sqlfluff fix, files: '\.sql$'}
