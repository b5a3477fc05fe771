programs: [sudo]
launches: {takes_value: -u --user -g --group}
