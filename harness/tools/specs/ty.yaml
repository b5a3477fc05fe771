role: types
programs: [ty]
model: ty:Ty
command: ty check
files: ["*.{py,pyi}"]
configs: [ty.toml, pyproject.toml#tool.ty]
takes_value: --baseline --project --python --venv --typeshed --extra-search-path --python-version
  --python-platform -c --config --config-file --output-format --error --warn --ignore --exclude
  --color
subcommands: [check]
checks_nothing_with: [-W, --watch]
exits_zero_with: [--exit-zero]
suppressions: {"type: ignore": '#\s*ty:\s*ignore\b'}
also_silenced_by: ['#\s*type:\s*ignore\b']
baselines: ["ty*baseline*.json"]
hooks:
  ty ty-check: {entry: ty check, pass_filenames: false, always_run: true}
