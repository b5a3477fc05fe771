role: lint
programs: [flake8]
model: flake8:Flake8
command: flake8 .
files: ["*.py"]
configs: [setup.cfg#flake8, tox.ini#flake8, .flake8]
takes_value: --output-file --append-config --config --enable-extensions --require-plugins --color
  --exclude --extend-exclude --filename --stdin-display-name --format --ignore --extend-ignore
  --per-file-ignores --max-line-length --max-doc-length --indent-size --select --extend-select -j
  --jobs --max-complexity --builtins --toml-config --docstring-convention --min-python-version
  --application-import-names
checks_nothing_with: [--bug-report]
exits_zero_with: [--exit-zero] # flake8 does not read it from a config
excludes: [exclude, extend-exclude, per-file-ignores]
suppressions: {noqa: '#\s*noqa\b'}
quiet: true
also_silenced_by: ['#\s*flake8[:=]\s*noqa']
hooks:
  flake8: {types: [python]}
actions:
  py-actions/flake8: flake8 {args} {path=.}
  reviewdog/action-flake8: flake8 {flake8-args}
