role: format
programs: [editorconfig-checker, ec]
rule: Files follow .editorconfig.
checks_nothing_with: -dry-run -init -version -help
configs: [.editorconfig-checker.json, .ecrc]
files_unknown_with: [always]
also_silenced_by: [editorconfig-checker-disable]
hooks:
  editorconfig-checker: {types: [text]}
