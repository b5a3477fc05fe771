programs: [fvm]
launches: [{after: exec}, {except_for: config global install list use}]
