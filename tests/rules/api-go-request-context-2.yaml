why: The wanted call comes first and begins with the banned name.
base: go-4
files:
  CONTRIBUTING.md: |
    # Contributing to Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Good to know

    - Keep `cmd/hive/main.go` boring.
    - `internal/scale/scale_test.go` is a fair sample of our test style.

    ## Uploads

    - Do not add an option where a good default would do.
    - Build requests with `http.NewRequestWithContext` rather than `http.NewRequest`, since the uplink drops often.
rule_at: CONTRIBUTING.md:13
expect: constraint
catches:
  internal/uplink/uplink.go: "package uplink\n\nimport \"net/http\"\n\nfunc Ping(url string) (*http.Request, error)\
    \ {\n\treturn http.NewRequest(http.MethodGet, url, nil)\n}\n"
passes:
  internal/uplink/uplink.go: "package uplink\n\nimport (\n\t\"context\"\n\t\"net/http\"\n)\n\nfunc Ping(ctx context.Context,\
    \ url string) (*http.Request, error) {\n\treturn http.NewRequestWithContext(ctx, http.MethodGet, url, nil)\n\
    }\n"
