programs: [bundle]
launches: {after: exec}
