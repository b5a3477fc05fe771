role: types
programs: [pyrefly]
subcommands: [check]
files: ["*.{py,pyi}"]
checks_nothing_with: --watch --suppress-errors --update-baseline
configs: [pyrefly.toml, pyproject.toml#tool.pyrefly]
rule_off: ["errors.{rule}=false|ignore"]
files_unknown_with: [always]
suppressions: {"pyrefly: ignore": '#\s*pyrefly:\s*ignore'}
hooks:
  pyrefly-check: {entry: pyrefly check, types_or: [python, pyi], pass_filenames: false}
