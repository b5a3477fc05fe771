why: The tests pass only with the time zone set to UTC.
language: typescript
kind: process
expect: agents-entry
reflections:
- surprise: Six date tests fail on a clean checkout, all off by an hour. They pass with `TZ=UTC npm test`.
  signal: context
- surprise: Nearly rewrote the expected times before noticing that CI runs in UTC and my machine doesn't.
    Set TZ=UTC for the tests.
  signal: failure
- surprise: The first build after the upgrade takes four minutes while the cache fills.
  signal: workflow
- surprise: 'Tests red locally, green in CI. It was the time zone: export TZ=UTC before running them.'
  signal: workflow
