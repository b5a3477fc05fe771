programs: [pipenv, rye]
launches: {after: run}
