configs: [pyproject.toml#tool.coverage, .coveragerc]
excludes: [run.omit, report.omit]
