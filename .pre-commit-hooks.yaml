- id: harness-check
  name: harness check
  description: Run the constraints whose scope includes commit.
  entry: harness check --scope commit
  language: python
  pass_filenames: false
  always_run: true

- id: harness-audit
  name: harness audit
  description: Fail when a declared constraint could not fail a pull request.
  entry: harness audit
  language: python
  pass_filenames: false
  always_run: true
