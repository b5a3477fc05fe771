role: security
name: Brakeman
programs: [brakeman]
files: ["*.{rb,erb}"]
checks_nothing_with: -v -k --checks -C --create-config
configs: [config/brakeman.yml]
exits_zero_with: [--no-exit-on-warn, exit_on_warn=false]
status: 3
files_unknown_with: [always]
actions:
  reviewdog/action-brakeman: cd {workdir} && brakeman
baselines: [brakeman.ignore]
