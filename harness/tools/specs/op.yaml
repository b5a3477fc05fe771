programs: [op]
launches: {after: run, takes_value: --env-file --environment --account --config --session}
