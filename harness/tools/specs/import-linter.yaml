role: lint
programs: [lint-imports, import-linter]
rule: The imports keep to the contracts of Import Linter.
subcommands: [lint-imports, import-linter lint]
files: ["*.py"]
takes_value: --config --contract --cache-dir
configs: [.importlinter, setup.cfg#importlinter, pyproject.toml#tool.importlinter]
files_unknown_with: [always]
hooks:
  import-linter: {pass_filenames: false, always_run: true}
