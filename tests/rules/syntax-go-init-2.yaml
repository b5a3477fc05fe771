why: A special function is banned, with a folder excepted in a sub-bullet.
base: go-3
files:
  CONTRIBUTING.md: |
    # Contributing to Ferry

    Ferry publishes sailing times for an island crossing. Times are minutes after local midnight.

    ## Start-up

    - Never declare `func init()`; wire things up explicitly.
      - Packages under `cmd/` are the exception.
    - Start-up order should be obvious to a newcomer.

    ## What reviewers look for

    - Avoid jargon in anything a customer will read.
    - Find the root cause before reaching for a workaround.
    - Test behaviour, not implementation details.
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  internal/timetable/timetable.go: "// Package timetable knows when boats leave.\npackage timetable\n\n// Next returns\
    \ the first sailing after the given minute.\nfunc Next(minute int) int {\n\treturn (minute/40 + 1) * 40\n}\n\
    \nvar first int\n\nfunc init() {\n\tfirst = Next(0)\n}\n"
passes:
  internal/timetable/timetable.go: "// Package timetable knows when boats leave.\npackage timetable\n\n// Next returns\
    \ the first sailing after the given minute.\nfunc Next(minute int) int {\n\treturn (minute/40 + 1) * 40\n}\n\
    \n// First is the day's first sailing.\nvar First = initFirst()\n\nfunc initFirst() int {\n\treturn Next(0)\n\
    }\n"
  cmd/ferry/main.go: "package main\n\nimport (\n\t\"fmt\"\n\n\t\"example.com/ferry/internal/timetable\"\n)\n\nfunc\
    \ main() {\n\tfmt.Println(timetable.Next(605))\n}\n\nfunc init() {\n\tfmt.Println(\"ferry starting\")\n}\n"
