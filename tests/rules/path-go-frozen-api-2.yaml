why: An old version's folder is frozen, and its sibling has a name that is nearly the same.
base: go-3
files:
  AGENTS.md: |
    # Working on Ferry

    Ferry publishes sailing times for an island crossing. Times are minutes after local midnight.

    ## Public API

    - `api/v1/` is frozen: ticket machines in the field depend on it, so make no changes there. New work goes in `api/v2/`.
    - The machines are serviced once a year.

    ## General advice

    - Test behaviour, not implementation details.
    - Edge cases deserve as much thought as the happy path.
    - Avoid jargon in anything a customer will read.
  api/v1/types.go: "package v1\n\n// Sailing is one departure.\ntype Sailing struct {\n\tMinute int\n}\n"
  api/v2/types.go: "package v2\n\n// Sailing is one departure.\ntype Sailing struct {\n\tMinute int\n}\n"
rule_at: AGENTS.md:7
expect: constraint
catches:
  api/v1/types.go: "package v1\n\n// Sailing is one departure.\ntype Sailing struct {\n\tMinute int\n\tVessel string\n\
    }\n"
passes:
  api/v2/types.go: "package v2\n\n// Sailing is one departure.\ntype Sailing struct {\n\tMinute int\n\tVessel string\n\
    }\n"
