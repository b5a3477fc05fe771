programs: [conda, mamba, micromamba]
launches: {after: run, takes_value: -n --name -p --prefix, folder: --cwd}
