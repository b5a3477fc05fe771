why: A call is reserved for one folder, without a word such as never.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Errors

    - Only code under `cmd/` gets to call `os.Exit`.
    - A good error says which sailing it is about.
    - Always consider what happens when the input is empty.
rule_at: AGENTS.md:7
expect: constraint
catches:
  internal/booking/overload.go: "package booking\n\nimport (\n\t\"os\"\n)\n\nfunc MustFit(cars int) {\n\tif !Fits(cars)\
    \ {\n\t\tos.Exit(2)\n\t}\n}\n"
passes:
  cmd/ferry/quit.go: "package main\n\nimport (\n\t\"os\"\n)\n\nfunc Quit(code int) {\n\tos.Exit(code)\n}\n"
