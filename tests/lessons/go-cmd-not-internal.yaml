why: Commands use the service package, and import nothing from internal/.
language: go
kind: pattern
expect: constraint
reflections:
- proposal: cmd/ shouldn't import internal/store directly, go through service.
  signal: failure
  paths:
  - cmd/export/main.go
  bad:
  - import "example.com/shop/internal/store"
  good:
  - import "example.com/shop/service"
- proposal: no internal imports from cmd please
  signal: failure
  paths:
  - cmd/prune/main.go
  bad:
  - import "example.com/shop/internal/store"
  good:
  - import "example.com/shop/service"
- proposal: Reaching into internal/queue skips the permission checks in the service layer.
  signal: failure
  paths:
  - cmd/seed/main.go
  bad:
  - import "example.com/shop/internal/queue"
  good:
  - import "example.com/shop/service"
files:
  cmd/export/main.go: "package main\n\nimport \"example.com/shop/service\"\n\nfunc main() {\n\tservice.Run()\n\
    }\n"
  cmd/prune/main.go: "package main\n\nimport \"example.com/shop/service\"\n\nfunc main() {\n\tservice.Run()\n\
    }\n"
  cmd/seed/main.go: "package main\n\nimport \"example.com/shop/service\"\n\nfunc main() {\n\tservice.Run()\n\
    }\n"
  internal/queue/queue.go: |
    package queue

    func Run() {}
  internal/store/store.go: |
    package store

    func Run() {}
  service/service.go: |
    package service

    import "example.com/shop/internal/store"

    func Run() { store.Run() }
catches:
  cmd/stats/main.go: "package main\n\nimport (\n\t\"os\"\n\n\tdb \"example.com/shop/internal/store\"\n\
    )\n\nfunc main() {\n\tdb.Run()\n\tos.Exit(0)\n}\n"
passes:
  service/jobs.go: |
    package service

    import "example.com/shop/internal/queue"

    func Jobs() { queue.Run() }
