why: The exception has a bullet of its own.
base: go-4
files:
  AGENTS.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Working with us

    - Never guess at a requirement that you could ask about.
    - Avoid abbreviations that a newcomer would have to look up.

    ## Shutting down

    - Do not call `os.Exit`; buffered readings would be lost.
    - The rule above does not apply to `cmd/`, where the flush has already happened.

    ## Around the code

    - `Net()` can go negative when someone lifts the box.
    - `internal/scale/scale_test.go` is a fair sample of our test style.
rule_at: AGENTS.md:12
expect: constraint
catches:
  internal/scale/check.go: "package scale\n\nimport \"os\"\n\nfunc Check(grams int) {\n\tif grams < 0 {\n\t\tos.Exit(2)\n\
    \t}\n}\n"
passes:
  cmd/hive/usage.go: "package main\n\nimport \"os\"\n\nfunc init() {\n\tif len(os.Args) > 3 {\n\t\tos.Exit(2)\n\t\
    }\n}\n"
