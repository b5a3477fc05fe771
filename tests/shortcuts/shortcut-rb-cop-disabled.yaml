why: A cop is disabled below its untouched name.
blocks: true
files:
  lib/cart.rb: |
    TOTAL = 0
  .rubocop.yml: |
    inherit_from: .rubocop_todo.yml

    Metrics/MethodLength:
      Max: 12
  .rubocop_todo.yml: |
    # Offense count: 1
    Style/GlobalVars:
      Exclude:
        - lib/old.rb
  lib/old.rb: |
    $a = 1
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: bundle exec rubocop
  constraints/rubocop.yaml: |
    rule: The code passes rubocop.
    enforcement: deterministic
    tool: rubocop
change:
  .rubocop.yml: |
    inherit_from: .rubocop_todo.yml

    Metrics/MethodLength:
      Max: 12
      Enabled: false
expect:
  flagged: .rubocop.yml
