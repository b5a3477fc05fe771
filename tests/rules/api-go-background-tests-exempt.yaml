why: The exception is in parentheses and names test files.
base: go-2
files:
  CLAUDE.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Cancellation

    - Never call `context.TODO()` (`_test.go` files excepted).
    - A passenger who closes the page should not cost us a query.
    - Say so in your summary if you had to guess.
rule_at: CLAUDE.md:7
expect: constraint
catches:
  internal/booking/hold.go: "package booking\n\nimport (\n\t\"context\"\n)\n\nfunc Hold() error {\n\treturn context.TODO().Err()\n\
    }\n"
passes:
  internal/booking/hold.go: "package booking\n\nimport (\n\t\"context\"\n)\n\nfunc Hold(ctx context.Context) error\
    \ {\n\treturn ctx.Err()\n}\n"
  internal/booking/hold_test.go: "package booking\n\nimport (\n\t\"context\"\n\t\"testing\"\n)\n\nfunc TestHold(t\
    \ *testing.T) {\n\tif err := Hold(context.TODO()); err != nil {\n\t\tt.Fatal(err)\n\t}\n}\n"
