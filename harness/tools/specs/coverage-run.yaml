programs: [coverage]
launches:
  after: run
  takes_value: --source --include --omit --rcfile --data-file --context --concurrency --debug
