role: lint
programs: [deptry]
command: deptry .
rule: Imports and declared dependencies agree, as deptry checks them.
files: ["*.py"]
needs_files: true
configs: [pyproject.toml#tool.deptry]
rule_off: ["ignore={rule}", "--ignore={rule}", "-i={rule}"]
files_unknown_with: [always]
hooks:
  deptry: {entry: deptry ., pass_filenames: false, always_run: true}
