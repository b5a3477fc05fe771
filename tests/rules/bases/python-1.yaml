.github/workflows/ci.yml: |
  name: CI
  on:
    pull_request:
    push:
      branches: [main]
  jobs:
    check:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - uses: astral-sh/setup-uv@v5
        - run: uv sync
        - run: uv run ruff check .
        - run: uv run pytest
