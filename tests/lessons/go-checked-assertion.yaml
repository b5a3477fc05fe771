why: A type assertion is checked. golangci-lint's forcetypeassert covers it.
language: go
kind: stock
expect: constraint
reflections:
- proposal: Panics on any route without the auth middleware.
  signal: failure
  paths:
  - auth/user.go
  bad:
  - |-
    name := ctx.Value(key{}).(string)
    return name, true
  good:
  - |-
    name, ok := ctx.Value(key{}).(string)
    return name, ok
- proposal: It's their JSON, are we sure it's always a number?
  signal: failure
  paths:
  - hooks/amount.go
  bad:
  - amount := event["amount"].(float64)
  good:
  - "amount, ok := event[\"amount\"].(float64)\nif !ok {\n\treturn 0, errors.New(\"amount is not a number\"\
    )\n}"
- proposal: comma-ok
  signal: failure
  paths:
  - export/flush.go
  bad:
  - w.(flusher).Flush()
  good:
  - "if f, ok := w.(flusher); ok {\n\tf.Flush()\n}"
files:
  auth/user.go: "package auth\n\nimport \"context\"\n\ntype key struct{}\n\nfunc User(ctx context.Context)\
    \ (string, bool) {\n\tname, ok := ctx.Value(key{}).(string)\n\treturn name, ok\n}\n"
  export/flush.go: "package export\n\nimport \"io\"\n\ntype flusher interface{ Flush() }\n\nfunc Flush(w\
    \ io.Writer) {\n\tif f, ok := w.(flusher); ok {\n\t\tf.Flush()\n\t}\n}\n"
  hooks/amount.go: "package hooks\n\nimport \"errors\"\n\nfunc Amount(event map[string]any) (float64,\
    \ error) {\n\tamount, ok := event[\"amount\"].(float64)\n\tif !ok {\n\t\treturn 0, errors.New(\"amount\
    \ is not a number\")\n\t}\n\treturn amount, nil\n}\n"
catches:
  pool/sum.go: "package pool\n\ntype Line struct{ Cents int }\n\nfunc Sum(items []any) (total int) {\n\
    \tfor _, item := range items {\n\t\tline := item.(*Line)\n\t\ttotal += line.Cents\n\t}\n\treturn total\n\
    }\n"
passes:
  pool/sum.go: "package pool\n\nfunc Cents(item any) int {\n\tswitch v := item.(type) {\n\tcase int:\n\
    \t\treturn v\n\tcase []any:\n\t\tif n, isInt := v[0].(int); isInt {\n\t\t\treturn n\n\t\t}\n\t}\n\t\
    return 0\n}\n"
