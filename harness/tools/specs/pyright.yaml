role: types
name: Pyright
programs: [pyright, basedpyright]
model: pyright:Pyright
files: ["*.{py,pyi}"]
configs: [pyrightconfig.json, pyproject.toml#tool.pyright, pyproject.toml#tool.basedpyright]
takes_value: -p --project --level --pythonplatform --pythonpath --pythonversion -t --typeshedpath -v
  --venvpath --verifytypes --createstub --baselinefile --gitlabcodequality
checks_nothing_with: [--createstub, -w, --watch]
excludes: [exclude, ignore, include]
suppressions: {"type: ignore": '#\s*pyright:\s*ignore\b'}
also_silenced_by: ['#\s*type:\s*ignore\b', '#\s*pyright:\s*(?=basic|standard|\w+\s*=\s*(?:false|none))']
baselines: ["**/.basedpyright/*baseline*.json"]
hooks:
  pyright: {types_or: [python, pyi]}
  basedpyright: {entry: basedpyright, types_or: [python, pyi]}
actions:
  jakebailey/pyright-action: cd {working-directory} && pyright {--project project} {--level level}
    {--verifytypes verify-types} {--warnings if warnings} {extra-args}
