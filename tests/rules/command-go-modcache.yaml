why: The bullet is a bare command under a heading that bans it.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Commands you must never run

    - `go clean -modcache` (the build box shares its cache with other teams)

    ## Good to know

    - Fix causes, not symptoms.
    - Never hide a surprising side effect behind a harmless name.
rule_at: AGENTS.md:7
expect: constraint
blocks:
- go clean -modcache
- go clean -modcache && go build ./...
- cd cmd/ferry; go clean -modcache
allows:
- go clean -testcache
- go clean
- go env GOMODCACHE
- go build ./...
