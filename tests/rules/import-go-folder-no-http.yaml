why: An import is banned in one folder and free in the rest.
base: go-3
files:
  .github/copilot-instructions.md: |
    # Ferry

    Ferry publishes sailing times for an island crossing. Times are minutes after local midnight.

    ## Principles

    - Don't add an abstraction for a single caller.
    - Look for an existing helper before writing your own.

    ## Layers

    `internal/timetable` is pure logic, so it may not import `net/http`.

    The pier's connection is often down for hours.
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  internal/timetable/serve.go: "package timetable\n\nimport (\n\t\"fmt\"\n\t\"net/http\"\n)\n\n// Serve writes the\
    \ next sailing.\nfunc Serve(w http.ResponseWriter, _ *http.Request) {\n\t_, _ = fmt.Fprint(w, Next(0))\n}\n"
passes:
  internal/web/serve.go: "package web\n\nimport \"net/http\"\n\n// Health answers the monitor.\nfunc Health(w http.ResponseWriter,\
    \ _ *http.Request) {\n\tw.WriteHeader(http.StatusOK)\n}\n"
  internal/timetable/slug.go: "package timetable\n\nimport \"net/url\"\n\n// Slug makes a pier name safe for a link.\n\
    func Slug(pier string) string {\n\treturn url.PathEscape(pier)\n}\n"
