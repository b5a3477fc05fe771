programs: [poetry]
launches: {after: run, takes_value: -P --project, folder: -C --directory}
