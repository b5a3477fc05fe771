role: format
name: Black
programs: [black]
model: black:Black
command: black --check .
files: ["*.{py,pyi}"]
configs: [pyproject.toml#tool.black]
takes_value: -c --code -l --line-length -t --target-version --python-cell-magics --line-ranges
  --required-version --exclude --extend-exclude --force-exclude --stdin-filename --include -W
  --workers --config --enable-unstable-feature --cache-dir
checks_nothing_with: [-c, --code]
excludes_regex: [extend-exclude, force-exclude]
config_flags: [--config]
hooks:
  black: {types_or: [python, pyi]}
  black-jupyter: {types_or: [python, pyi, jupyter]}
actions:
  psf/black: black {options=--check --diff} {src=.}
  reviewdog/action-black: black --check {black-args=.}
  docker://pyfound/black: ""
