.github/workflows/ci.yml: |
  name: CI
  on: pull_request
  jobs:
    lint:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - run: cargo clippy --all-targets -- -D warnings
.gitignore: |
  target
  Cargo.lock
Cargo.toml: |
  [package]
  name = "shop"
  version = "1.0.0"
  edition = "2021"
constraints/clippy.yaml: |
  rule: The code passes clippy.
  enforcement: deterministic
  tool: clippy
