why: '%v breaks errors.Is. golangci-lint''s errorlint covers it.'
language: go
kind: stock
expect: constraint
reflections:
- proposal: Wrap with %w so callers can use errors.Is.
  signal: failure
  paths:
  - config/load.go
  bad:
  - 'return fmt.Errorf("load config: %v", err)'
  good:
  - 'return fmt.Errorf("load config: %w", err)'
- proposal: '`%w`'
  signal: failure
  paths:
  - store/open.go
  bad:
  - 'return fmt.Errorf("open %s: %s", name, err)'
  good:
  - 'return fmt.Errorf("open %s: %w", name, err)'
- proposal: This flattens the error to a string. Please wrap it.
  signal: failure
  paths:
  - broker/dial.go
  bad:
  - 'return fmt.Errorf("dial %d: %v", port, cause)'
  good:
  - 'return fmt.Errorf("dial %d: %w", port, cause)'
files:
  broker/dial.go: "package broker\n\nimport \"fmt\"\n\nfunc Failed(port int, cause error) error {\n\t\
    return fmt.Errorf(\"dial %d: %w\", port, cause)\n}\n"
  config/load.go: "package config\n\nimport \"fmt\"\n\nfunc Failed(err error) error {\n\treturn fmt.Errorf(\"\
    load config: %w\", err)\n}\n"
  store/open.go: "package store\n\nimport \"fmt\"\n\nfunc Failed(name string, err error) error {\n\treturn\
    \ fmt.Errorf(\"open %s: %w\", name, err)\n}\n"
catches:
  mail/send.go: "package mail\n\nimport \"fmt\"\n\nfunc Failed(to string, e error) error {\n\tout := fmt.Errorf(\"\
    %v (sending to %q)\", e, to)\n\treturn out\n}\n"
passes:
  mail/send.go: "package mail\n\nimport \"fmt\"\n\nfunc Failed(to []string) error {\n\treturn fmt.Errorf(\"\
    no such people: %v\", to)\n}\n"
