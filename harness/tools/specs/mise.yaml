programs: [mise]
launches: {after: [exec, x], starts_at: --, shell: -c --command, folder: -C --cd}
tasks:
  after: [run, r, tasks run]
  takes_value: -j --jobs -E --env -t --tool -o --output --timeout
  folder: -C --cd
  exits_zero_with: -n --dry-run
  unknown_with: -s --shell --skip-deps
  file: [mise.toml, .mise.toml, mise/config.toml, .mise/config.toml, .config/mise.toml,
    .config/mise/config.toml]
  table: tasks
  scripts: mise-tasks .mise-tasks mise/tasks .mise/tasks .config/mise/tasks
  includes: task_config.includes
  own_commands: activate cache config doctor env fmt generate i install link lock ls outdated plugins
    prune reshim set settings sync tasks tool trust uninstall up upgrade use version watch where which
  command: run file
  depends: depends depends_post
  harmless: hide sources outputs raw quiet silent tools usage wait_for run_windows timeout
  variables: vars
  wildcards: true
  separator: ":::"
  interpreter: sh -e
  args_to_last: true
