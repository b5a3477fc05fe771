why: Three log lines get three different levels, each for its own reason. There is no rule.
language: go
kind: none
expect: nothing
reflections:
- proposal: Wrong level, this fires on every request. Debug.
  signal: failure
  paths:
  - cache/miss.go
  bad:
  - slog.Info("cache miss", "key", key)
  good:
  - slog.Debug("cache miss", "key", key)
- proposal: Wrong log level, someone should get paged for this.
  signal: failure
  paths:
  - payout/fail.go
  bad:
  - slog.Info("payout failed", "id", id)
  good:
  - slog.Error("payout failed", "id", id)
- proposal: A declined card is normal, I'd log it at info level.
  signal: failure
  paths:
  - card/decline.go
  bad:
  - slog.Error("card declined", "order", order)
  good:
  - slog.Info("card declined", "order", order)
files:
  cache/miss.go: "package cache\n\nimport \"log/slog\"\n\nfunc Missed(key string) {\n\tslog.Debug(\"cache\
    \ miss\", \"key\", key)\n}\n"
  card/decline.go: "package card\n\nimport \"log/slog\"\n\nfunc Declined(order string) {\n\tslog.Info(\"\
    card declined\", \"order\", order)\n}\n"
  payout/fail.go: "package payout\n\nimport \"log/slog\"\n\nfunc Failed(id string) {\n\tslog.Error(\"\
    payout failed\", \"id\", id)\n}\n"
