programs: [nice]
launches: {takes_value: -n}
