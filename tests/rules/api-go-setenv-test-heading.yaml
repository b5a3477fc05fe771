why: The swap takes its scope from the heading, and both calls end in the same name.
base: go-3
files:
  CLAUDE.md: |
    # Ferry

    Ferry publishes sailing times for an island crossing. The schedule maths is in `internal/timetable`.

    ## Unit tests

    - Set variables with `t.Setenv`, not `os.Setenv`, so they are put back afterwards.
    - Name a case after the situation it describes.

    ## Principles

    - Small diffs get reviewed sooner.
    - Prefer boring solutions to clever ones.
    - Avoid jargon in anything a customer will read.
rule_at: CLAUDE.md:7
expect: constraint
catches:
  internal/timetable/zone_test.go: "package timetable\n\nimport (\n\t\"os\"\n\t\"testing\"\n)\n\nfunc TestZone(t\
    \ *testing.T) {\n\tif err := os.Setenv(\"TZ\", \"UTC\"); err != nil {\n\t\tt.Fatal(err)\n\t}\n}\n"
passes:
  internal/timetable/zone_test.go: "package timetable\n\nimport \"testing\"\n\nfunc TestZone(t *testing.T) {\n\t\
    t.Setenv(\"TZ\", \"UTC\")\n}\n"
  cmd/ferry/zone.go: "package main\n\nimport \"os\"\n\n// UsePierZone pins the time zone.\nfunc UsePierZone() error\
    \ {\n\treturn os.Setenv(\"TZ\", \"Europe/Oslo\")\n}\n"
