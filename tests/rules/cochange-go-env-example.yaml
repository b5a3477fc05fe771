why: Two named files move together.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Configuration

    - Touch `internal/config/keys.go` and you must touch `deploy/ferry.env.example` in the same PR.
    - Don't invent an abstraction for a single caller.
    - A comment earns its place by saying why.
  deploy/ferry.env.example: |
    FERRY_PORT=8080
  internal/config/keys.go: |
    package config

    const Port = "FERRY_PORT"
rule_at: AGENTS.md:7
expect: constraint
catches:
  internal/config/keys.go: |
    package config

    const Port = "FERRY_PORT"

    const Harbour = "FERRY_HARBOUR"
passes:
  internal/config/keys.go: |
    package config

    const Port = "FERRY_PORT"

    const Harbour = "FERRY_HARBOUR"
  deploy/ferry.env.example: |
    FERRY_PORT=8080
    FERRY_HARBOUR=north
