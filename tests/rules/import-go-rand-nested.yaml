why: The scope is the folder of a nested file, and the two imports share a last part.
base: go-2
files:
  internal/booking/AGENTS.md: |
    # Bookings

    A booking reference is all that a passenger needs to cancel a crossing.

    - Never import `math/rand` in this package; references come from `crypto/rand`.
    - Our users are not technical, and messages should respect that.
    - Small reviews get better answers than large ones.
rule_at: internal/booking/AGENTS.md:5
expect: constraint
catches:
  internal/booking/ref.go: "package booking\n\nimport (\n\t\"math/rand\"\n)\n\nfunc Ref() int {\n\treturn rand.Intn(1000000)\n\
    }\n"
passes:
  internal/booking/ref.go: "package booking\n\nimport (\n\t\"crypto/rand\"\n)\n\nfunc Ref(buf []byte) error {\n\t\
    _, err := rand.Read(buf)\n\treturn err\n}\n"
  internal/timetable/jitter.go: "package timetable\n\nimport (\n\t\"math/rand\"\n)\n\nfunc Jitter() int {\n\treturn\
    \ rand.Intn(5)\n}\n"
