programs: [timeout]
launches: {takes_value: -s --signal -k --kill-after, skip: 1}
