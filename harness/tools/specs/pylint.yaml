role: lint
name: Pylint
programs: [pylint]
model: pylint:Pylint
command: pylint --recursive=y .
files: ["*.{py,pyi}"]
configs: [pylintrc, pylintrc.toml, .pylintrc, .pylintrc.toml, pyproject.toml#tool.pylint]
takes_value: --rcfile -d --disable -e --enable --fail-under --fail-on --ignore --ignore-paths
  --ignore-patterns -j --jobs --load-plugins -f --output-format --output --recursive -r --reports -s
  --score --init-hook --msg-template --max-line-length --py-version --source-roots
  --extension-pkg-allow-list --extension-pkg-whitelist --persistent
checks_nothing_with: --generate-rcfile --generate-toml-config --list-msgs --list-msgs-enabled
  --help-msg
excludes_regex: ["*.ignore-paths"]
excludes_in: [pyproject.toml#tool.pylint]
suppressions: {"pylint: disable": '#\s*pylint:\s*disable'}
status: 16  # a bit for each kind of message; this one is for conventions
also_silenced_by: ['#\s*pylint:\s*skip-file']
at_least: {score: --fail-under fail-under *.fail-under 10}
hooks:
  pylint: {types: [python]}
