programs: [env]
launches: {takes_value: -u --unset, folder: -C --chdir}
