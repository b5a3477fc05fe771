why: A preference is made firm afterwards, and the wanted name begins with the banned one.
base: go-3
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry publishes sailing times for an island crossing.
    Times are minutes after local midnight.

    ## Child processes

    Prefer `exec.CommandContext` over `exec.Command`. This is a hard rule: a stuck modem
    script once held up the morning boat.

    ## Principles

    - Avoid jargon in anything a customer will read.
    - Edge cases deserve as much thought as the happy path.
    - Do not guess at what the business wants.
rule_at: CONTRIBUTING.md:8
expect: constraint
catches:
  internal/modem/modem.go: "package modem\n\nimport \"os/exec\"\n\n// Dial wakes the modem.\nfunc Dial() error {\n\
    \treturn exec.Command(\"dial\").Run()\n}\n"
passes:
  internal/modem/modem.go: "package modem\n\nimport (\n\t\"context\"\n\t\"os/exec\"\n)\n\n// Dial wakes the modem.\n\
    func Dial(ctx context.Context) error {\n\treturn exec.CommandContext(ctx, \"dial\").Run()\n}\n"
