programs: [direnv]
launches: {after: exec, skip: 1}
