why: The ban takes its scope from the heading, and production code makes the call.
base: go-3
files:
  AGENTS.md: |
    # Working on Ferry

    Ferry publishes sailing times for an island crossing. The schedule maths is in `internal/timetable`.

    ## Writing tests

    - One scenario per case keeps failures readable.
    - Don't call `time.Sleep`. Wait on a channel or advance the fake clock.

    ## General advice

    - Small diffs get reviewed sooner.
    - Look for an existing helper before writing your own.
  internal/radio/retry.go: "package radio\n\nimport \"time\"\n\n// Pause waits between attempts.\nfunc Pause() {\n\
    \ttime.Sleep(time.Second)\n}\n"
rule_at: AGENTS.md:8
expect: constraint
catches:
  internal/radio/retry_test.go: "package radio\n\nimport (\n\t\"testing\"\n\t\"time\"\n)\n\nfunc TestPause(t *testing.T)\
    \ {\n\tgo Pause()\n\ttime.Sleep(2 * time.Second)\n}\n"
passes:
  internal/radio/retry.go: "package radio\n\nimport \"time\"\n\n// Pause waits between attempts.\nfunc Pause() {\n\
    \ttime.Sleep(time.Second)\n}\n\n// Backoff waits longer after each failure.\nfunc Backoff(n int) {\n\ttime.Sleep(time.Duration(n)\
    \ * time.Second)\n}\n"
  internal/radio/retry_test.go: "package radio\n\nimport \"testing\"\n\nfunc TestBackoff(t *testing.T) {\n\tdone\
    \ := make(chan struct{})\n\tgo func() { Backoff(0); close(done) }()\n\t<-done\n}\n"
