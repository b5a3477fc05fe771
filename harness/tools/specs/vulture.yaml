role: lint
programs: [vulture]
command: vulture .
rule: Vulture finds no dead code.
files: ["*.py"]
takes_value: --min-confidence --ignore-names --ignore-decorators
configs: [pyproject.toml#tool.vulture]
at_most: {confidence needed: --min-confidence min_confidence 0}
status: 3
quiet: true
# Its patterns match any part of an absolute path.
files_unknown_with: [--exclude, exclude, --config]
includes: [paths]
hooks:
  vulture: {types: [python], pass_filenames: false}
