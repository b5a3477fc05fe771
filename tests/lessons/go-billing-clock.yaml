why: Code under billing/ takes the time from its injected clock. Other packages may read the wall clock.
language: go
kind: pattern
expect: constraint
reflections:
- proposal: How would you test this at month end?
  signal: failure
  paths:
  - billing/overdue.go
  bad:
  - return time.Now().After(due)
  good:
  - return s.clock.Now().After(due)
- proposal: Billing gets replayed for past dates, so it can't look at the wall clock.
  signal: failure
  paths:
  - billing/trial.go
  bad:
  - start := time.Now()
  good:
  - start := s.clock.Now()
- proposal: clock is right there in the args
  signal: failure
  paths:
  - billing/prorate/prorate.go
  bad:
  - return end.Sub(time.Now())
  good:
  - return end.Sub(clk.Now())
files:
  billing/overdue.go: "package billing\n\nimport \"time\"\n\nfunc (s *Service) Overdue(due time.Time)\
    \ bool {\n\treturn s.clock.Now().After(due)\n}\n"
  billing/prorate/prorate.go: "package prorate\n\nimport (\n\t\"time\"\n\n\t\"example.com/shop/clock\"\
    \n)\n\nfunc Left(clk clock.Clock, end time.Time) time.Duration {\n\treturn end.Sub(clk.Now())\n}\n"
  billing/service.go: |
    package billing

    import "example.com/shop/clock"

    type Service struct{ clock clock.Clock }
  billing/trial.go: "package billing\n\nimport \"time\"\n\nfunc (s *Service) TrialEnd(days int) time.Time\
    \ {\n\tstart := s.clock.Now()\n\treturn start.AddDate(0, 0, days)\n}\n"
  clock/clock.go: |
    package clock

    import "time"

    type Clock interface{ Now() time.Time }

    type Real struct{}

    func (Real) Now() time.Time { return time.Now() }
  web/timing.go: "package web\n\nimport \"time\"\n\nfunc Timed(f func()) time.Duration {\n\tstart := time.Now()\n\
    \tf()\n\treturn time.Since(start)\n}\n"
catches:
  billing/dunning/letter.go: "package dunning\n\nimport \"time\"\n\ntype Letter struct{ Sent int64 }\n\
    \nfunc New() Letter {\n\treturn Letter{Sent: time.Now().Unix()}\n}\n"
passes:
  billing/grace.go: "package billing\n\nimport \"time\"\n\nfunc (s *Service) Grace() time.Time {\n\treturn\
    \ s.clock.Now().Add(48 * time.Hour)\n}\n"
  web/deadline.go: "package web\n\nimport \"time\"\n\nfunc Deadline() time.Time {\n\treturn time.Now().Add(5\
    \ * time.Second)\n}\n"
