programs: [composer]
launches: {after: exec, folder: -d --working-dir, options_anywhere: true}
tasks:
  after: [run-script, run]
  takes_value: --timeout
  folder: -d --working-dir
  options_anywhere: true
  exits_zero_with: --no-scripts -l --list
  file: composer.json
  table: scripts
  own_commands: about archive audit browse bump config depends diagnose fund global help init install
    licenses list outdated prohibits reinstall remove require search show status suggests update validate
  refers: "@"
  env: "@putenv"
  args_at: "@additional_args"
  no_args: "@no_additional_args"
