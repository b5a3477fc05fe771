why: Two exemptions sit in parentheses.
base: go-4
files:
  AGENTS.md: |
    # Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Contexts

    - Thread the caller's context through; `context.Background()` is banned (`cmd/` and `_test.go` files aside).
    - Tell us about any corner you cut.

    ## Orientation

    - `Net()` can go negative when someone lifts the box.
    - `internal/scale/scale_test.go` is a fair sample of our test style.
rule_at: AGENTS.md:7
expect: constraint
catches:
  internal/scale/watch.go: "package scale\n\nimport \"context\"\n\nfunc Watch(read func(context.Context)) {\n\t\
    read(context.Background())\n}\n"
passes:
  internal/scale/watch.go: "package scale\n\nimport \"context\"\n\nfunc Watch(ctx context.Context, read func(context.Context))\
    \ {\n\tread(ctx)\n}\n"
  internal/scale/watch_test.go: "package scale\n\nimport (\n\t\"context\"\n\t\"testing\"\n)\n\nfunc TestWatch(t\
    \ *testing.T) {\n\tWatch(context.Background(), func(context.Context) {})\n}\n"
