programs: [pipx]
launches: {after: run, takes_value: --spec --python --pip-args --index-url}
