role: lint
programs: [codespell, codespell_lib]
model: codespell
takes_value: -D --dictionary --builtin --ignore-regex --ignore-multiline-regex -I --ignore-words -L
  --ignore-words-list --uri-ignore-words-list -r --regex --uri-regex -S --skip -x --exclude-file -i
  --interactive -q --quiet-level -A --after-context -B --before-context -C --context --config --toml
rule: The text has no misspelling that codespell knows.
excludes: [skip]
# Weakest first.
configs: [pyproject.toml#tool.codespell, setup.cfg#codespell, .codespellrc#codespell]
status: 65
quiet: true
hooks:
  codespell: {types: [text]}
actions:
  codespell-project/actions-codespell: codespell {--skip skip} {--config config} {path}
