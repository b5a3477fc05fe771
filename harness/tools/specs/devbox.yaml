programs: [devbox]
tasks:
  after: run
  takes_value: --env-file --environment
  folder: -c --config
  env: -e --env
  unknown_with: --all-projects
  exits_zero_with: -l --list
  file: devbox.json
  table: shell.scripts
  one_script: true
  runs_other_names: true
