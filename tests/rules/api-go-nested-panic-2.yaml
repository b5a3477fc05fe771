why: The nested file's folder is the scope.
base: go-4
files:
  internal/radio/CLAUDE.md: |
    # Radio

    Decodes what the scales broadcast.

    - `frame.go` knows the packet layout.
    - No calls to `panic()` in this package. Garbage off the air is routine, so return an error.
    - `HeaderLen` was worked out from captures, as the vendor has no manual.
    - If the design feels forced, stop and talk it over.
  internal/radio/frame.go: |
    package radio

    const HeaderLen = 4
rule_at: internal/radio/CLAUDE.md:6
expect: constraint
catches:
  internal/radio/body.go: "package radio\n\nfunc Body(b []byte) []byte {\n\tif len(b) < HeaderLen {\n\t\tpanic(\"\
    short frame\")\n\t}\n\treturn b[HeaderLen:]\n}\n"
passes:
  internal/radio/body.go: "package radio\n\nimport \"errors\"\n\n// Body does not panic on short input.\nfunc Body(b\
    \ []byte) ([]byte, error) {\n\tif len(b) < HeaderLen {\n\t\treturn nil, errors.New(\"short frame\")\n\t}\n\t\
    return b[HeaderLen:], nil\n}\n"
  internal/scale/scale.go: "package scale\n\n// Net is the colony's weight without the box.\nfunc Net(gross, tare\
    \ int) int {\n\treturn gross - tare\n}\n\nfunc MustTare(grams int) int {\n\tif grams < 0 {\n\t\tpanic(\"negative\
    \ tare\")\n\t}\n\treturn grams\n}\n"
