why: A package variable is banned, in a Cursor rule with globs.
base: go-2
files:
  .cursor/rules/http.mdc: |
    ---
    description: Outbound HTTP
    globs: "**/*.go"
    alwaysApply: false
    ---

    # Outbound HTTP

    - `http.DefaultClient` has no timeout, so using it is prohibited.
    - The tide service goes down most Sundays.
    - Do not optimise on a hunch.
rule_at: .cursor/rules/http.mdc:9
expect: constraint
catches:
  internal/timetable/tides.go: "package timetable\n\nimport (\n\t\"net/http\"\n)\n\nfunc Tides(req *http.Request)\
    \ (*http.Response, error) {\n\treturn http.DefaultClient.Do(req)\n}\n"
passes:
  internal/timetable/tides.go: "package timetable\n\nimport (\n\t\"net/http\"\n\t\"time\"\n)\n\nvar client = &http.Client{Transport:\
    \ http.DefaultTransport, Timeout: time.Minute}\n\nfunc Tides(req *http.Request) (*http.Response, error) {\n\t\
    return client.Do(req)\n}\n"
