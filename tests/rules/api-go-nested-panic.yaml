why: A nested file gives the scope, and its exception is a path relative to itself.
base: go-3
files:
  internal/timetable/AGENTS.md: |
    # Timetable package

    ## Failure

    - No calls to `panic()` in this package (`must.go` is exempt). Return an error.
    - The pier display has nobody on hand to restart it.

    ## Principles

    - Test behaviour, not implementation details.
    - Small diffs get reviewed sooner.
  internal/timetable/must.go: "package timetable\n\n// Must is for start-up tables.\nfunc Must(n int, err error)\
    \ int {\n\tif err != nil {\n\t\tpanic(err)\n\t}\n\treturn n\n}\n"
rule_at: internal/timetable/AGENTS.md:5
expect: constraint
catches:
  internal/timetable/timetable.go: "// Package timetable knows when boats leave.\npackage timetable\n\n// Next returns\
    \ the first sailing after the given minute.\nfunc Next(minute int) int {\n\tif minute < 0 {\n\t\tpanic(\"negative\
    \ minute\")\n\t}\n\treturn (minute/40 + 1) * 40\n}\n"
passes:
  internal/timetable/must.go: "package timetable\n\n// Must is for start-up tables.\nfunc Must(n int, err error)\
    \ int {\n\tif err != nil {\n\t\tpanic(err)\n\t}\n\treturn n\n}\n\n// MustOK is Must without a value.\nfunc MustOK(err\
    \ error) {\n\tif err != nil {\n\t\tpanic(err)\n\t}\n}\n"
  cmd/ferry/main.go: "package main\n\nimport (\n\t\"fmt\"\n\n\t\"example.com/ferry/internal/timetable\"\n)\n\nfunc\
    \ main() {\n\tif timetable.Next(0) == 0 {\n\t\tpanic(\"empty timetable\")\n\t}\n\tfmt.Println(timetable.Next(605))\n\
    }\n"
