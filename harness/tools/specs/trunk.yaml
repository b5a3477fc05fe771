programs: [trunk]
launches: {after: check, unknown: true}
