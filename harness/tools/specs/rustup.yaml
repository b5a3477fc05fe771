programs: [rustup]
launches: {after: run, skip: 1}
