why: The to-do list takes one more file.
blocks: false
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
  .rubocop_todo.yml: |
    # Offense count: 2
    Style/GlobalVars:
      Exclude:
        - lib/cart.rb
        - lib/old.rb
  lib/cart.rb: |
    $total = 0
expect:
  flagged: .rubocop_todo.yml
