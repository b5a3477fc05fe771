why: One package alone may use an import.
base: go-4
files:
  CLAUDE.md: |
    # Hive agent guide

    Hive gathers weights from the scales under an apiary's colonies.

    ## Context

    - `internal/scale` turns raw readings into colony weights.
    - Don't invent an `interface` before the design calls for one.

    ## Modem

    - Only `internal/modem` is allowed to import `os/exec`.
    - Leave a short note when you choose the less obvious route.

    ## Review culture

    - If the design feels forced, stop and talk it over.
    - Never guess at a requirement that you could ask about.
  internal/modem/modem.go: "package modem\n\nimport \"os/exec\"\n\nfunc Dial() error {\n\treturn exec.Command(\"\
    pon\").Run()\n}\n"
rule_at: CLAUDE.md:12
expect: constraint
catches:
  internal/scale/reset.go: "package scale\n\nimport (\n\t\"fmt\"\n\t\"os/exec\"\n)\n\nfunc Reset(id int) error {\n\
    \treturn exec.Command(\"scalectl\", fmt.Sprint(id)).Run()\n}\n"
passes:
  internal/modem/hangup.go: "package modem\n\nimport \"os/exec\"\n\nfunc HangUp() error {\n\treturn exec.Command(\"\
    poff\").Run()\n}\n"
  internal/scale/name.go: "package scale\n\nimport \"os\"\n\nfunc Self() (string, error) {\n\treturn os.Executable()\n\
    }\n"
