why: The banned package is a prefix of the wanted one, and one old file still imports it.
base: go-1
files:
  AGENTS.md: |
    # Beacon

    Beacon watches internal services and reports which are down.

    ## Logging

    - Log what someone on call would want to see at night.
    - Don't import the `log` package in new code; we are moving to `log/slog`.

    ## Everything else

    - Avoid building for needs that nobody has yet.
    - Name things in the words our users would use.
  internal/pager/pager.go: "// Package pager wakes whoever is on call.\npackage pager\n\nimport \"log\"\n\n// Page\
    \ records that a service is down.\nfunc Page(service string) {\n\tlog.Printf(\"paging for %s\", service)\n}\n"
rule_at: AGENTS.md:8
expect: constraint
catches:
  internal/probe/report.go: "package probe\n\nimport (\n\t\"log\"\n\t\"strings\"\n)\n\n// Report notes which services\
    \ are down.\nfunc Report(down []string) {\n\tlog.Println(\"down:\", strings.Join(down, \", \"))\n}\n"
passes:
  internal/probe/report.go: "package probe\n\nimport (\n\t\"log/slog\"\n\t\"strings\"\n)\n\n// Report notes which\
    \ services are down.\nfunc Report(down []string) {\n\tslog.Warn(\"down\", \"services\", strings.Join(down, \"\
    , \"), \"sink\", \"log\")\n}\n"
