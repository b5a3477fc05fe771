why: The database tests share one schema, so packages must be tested one at a time.
language: go
kind: process
expect: agents-entry
reflections:
- surprise: '`go test ./...` fails at random because the packages truncate each other''s tables. `-p 1`
    fixes it.'
  signal: workflow
- surprise: Chased a flaky store test for an hour. It only fails when packages run in parallel against
    the one test schema; use -p 1.
  signal: workflow
- surprise: Rows vanished mid-test. Turns out the suite has to be run one package at a time (`go test
    -p 1 ./...`).
  signal: failure
