why: The wanted name comes first and contains the banned one.
base: go-2
files:
  .github/copilot-instructions.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Talking to the port authority

    - Leave a module a little clearer than you found it.
    - Build requests with `http.NewRequestWithContext`, not `http.NewRequest`.
    - Their service is slow on summer weekends.
rule_at: .github/copilot-instructions.md:8
expect: constraint
catches:
  internal/timetable/feed.go: "package timetable\n\nimport (\n\t\"net/http\"\n)\n\nfunc Feed(url string) (*http.Request,\
    \ error) {\n\treturn http.NewRequest(http.MethodGet, url, nil)\n}\n"
passes:
  internal/timetable/feed.go: "package timetable\n\nimport (\n\t\"context\"\n\t\"net/http\"\n)\n\nfunc Feed(ctx\
    \ context.Context, url string) (*http.Request, error) {\n\treturn http.NewRequestWithContext(ctx, http.MethodGet,\
    \ url, nil)\n}\n"
