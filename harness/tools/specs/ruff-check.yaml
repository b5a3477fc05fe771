role: lint
name: Ruff
aliases: [ruff]
programs: [ruff]
model: ruff
command: ruff check .
files: ["*.{py,pyi}"]
configs: [.ruff.toml, ruff.toml, pyproject.toml#tool.ruff]
takes_value: --output-format --format -o --output-file --target-version --extension --select
  --ignore --extend-select --extend-ignore --per-file-ignores --extend-per-file-ignores --fixable
  --unfixable --extend-fixable --extend-unfixable --exclude --extend-exclude --cache-dir
  --stdin-filename --config --color --line-length --range --dummy-variable-rgx
excludes: [exclude, extend-exclude, per-file-ignores, extend-per-file-ignores, lint.exclude,
  lint.extend-exclude, lint.per-file-ignores, lint.extend-per-file-ignores, format.exclude]
suppressions: {noqa: '#\s*noqa\b'}
also_silenced_by: ['#\s*(?:ruff|flake8)\s*:\s*(?:noqa|(?:file-)?ignore|disable)']
hooks:
  ruff ruff-check: {entry: ruff check --force-exclude, types_or: [python, pyi, jupyter]}
actions:
  astral-sh/ruff-action chartboost/ruff-action: ruff {args=check} {src=.}
  docker://astral-sh/ruff: ruff
