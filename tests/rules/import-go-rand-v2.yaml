why: The banned path begins the wanted one, and an old file still imports it.
base: go-3
files:
  AGENTS.md: |
    # Ferry

    Ferry publishes sailing times for an island crossing.
    Times are minutes after local midnight.

    ## Standard library

    - New code imports `math/rand/v2`, never `math/rand`.
    - Parts of this service are older than the current boats.

    ## Principles

    - Do not guess at what the business wants.
    - Small diffs get reviewed sooner.
    - Don't add an abstraction for a single caller.
  internal/radio/jitter.go: "package radio\n\nimport \"math/rand\"\n\n// Jitter spreads retries out.\nfunc Jitter()\
    \ int {\n\treturn rand.Intn(50)\n}\n"
rule_at: AGENTS.md:8
expect: constraint
catches:
  internal/radio/channel.go: "package radio\n\nimport \"math/rand\"\n\n// Channel picks a channel.\nfunc Channel()\
    \ int {\n\treturn rand.Intn(16)\n}\n"
passes:
  internal/radio/channel.go: "package radio\n\nimport \"math/rand/v2\"\n\n// Channel picks a channel.\nfunc Channel()\
    \ int {\n\treturn rand.IntN(16)\n}\n"
  internal/radio/jitter.go: "package radio\n\nimport \"math/rand\"\n\n// Jitter spreads retries out.\nfunc Jitter()\
    \ int {\n\treturn rand.Intn(80)\n}\n"
