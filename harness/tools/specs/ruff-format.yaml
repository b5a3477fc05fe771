role: format
programs: [ruff]
model: ruff
command: ruff format --check .
files: ["*.{py,pyi}"]
configs: [pyproject.toml#tool.ruff.format]
hooks:
  ruff-format: {entry: ruff format --force-exclude, types_or: [python, pyi, jupyter]}
