why: Goroutines start through task.Go, which recovers panics. Only that package uses the go statement.
language: go
kind: pattern
expect: constraint
reflections:
- proposal: A panic in here takes the whole server down.
  signal: failure
  paths:
  - receipt/send.go
  bad:
  - go mail(to)
  good:
  - task.Go("receipt", func() { mail(to) })
- proposal: task.Go, so shutdown waits for it
  signal: failure
  paths:
  - cache/warm.go
  bad:
  - "go func() {\n\tfor _, key := range keys {\n\t\tload(key)\n\t}\n}()"
  good:
  - "task.Go(\"warm\", func() {\n\tfor _, key := range keys {\n\t\tload(key)\n\t}\n})"
- proposal: We don't do naked goroutines, nothing recovers them.
  signal: failure
  paths:
  - basket/sweep.go
  bad:
  - go s.loop()
  good:
  - task.Go("sweep", s.loop)
files:
  basket/sweep.go: "package basket\n\nimport \"example.com/shop/internal/task\"\n\ntype Sweeper struct{\
    \ loop func() }\n\nfunc (s *Sweeper) Start() {\n\ttask.Go(\"sweep\", s.loop)\n}\n"
  cache/warm.go: "package cache\n\nimport \"example.com/shop/internal/task\"\n\nfunc Warm(keys []string,\
    \ load func(string)) {\n\ttask.Go(\"warm\", func() {\n\t\tfor _, key := range keys {\n\t\t\tload(key)\n\
    \t\t}\n\t})\n}\n"
  internal/task/task.go: "// Package task runs background work.\npackage task\n\nimport (\n\t\"log\"\n\
    \t\"sync\"\n)\n\nvar running sync.WaitGroup\n\nfunc Go(name string, work func()) {\n\trunning.Add(1)\n\
    \tgo func() {\n\t\tdefer running.Done()\n\t\tdefer func() {\n\t\t\tif p := recover(); p != nil {\n\
    \t\t\t\tlog.Printf(\"%s: %v\", name, p)\n\t\t\t}\n\t\t}()\n\t\twork()\n\t}()\n}\n\nfunc Wait() { running.Wait()\
    \ }\n"
  receipt/send.go: "package receipt\n\nimport \"example.com/shop/internal/task\"\n\nfunc Send(mail func(string),\
    \ to string) {\n\ttask.Go(\"receipt\", func() { mail(to) })\n}\n"
catches:
  search/index.go: "package search\n\nfunc Index(shards []int, done chan<- int) {\n\tfor _, shard := range\
    \ shards {\n\t\tgo func(n int) { done <- n }(shard)\n\t}\n}\n"
passes:
  search/index.go: "package search\n\nimport \"example.com/shop/internal/task\"\n\n// Index lets each\
    \ shard go through (and finish) on its own.\nfunc Index(shards []int, done chan<- int) string {\n\t\
    defer func() { done <- -1 }()\n\tfor _, shard := range shards {\n\t\ttask.Go(\"index\", func() { done\
    \ <- shard })\n\t}\n\treturn \"ready to go now\"\n}\n"
