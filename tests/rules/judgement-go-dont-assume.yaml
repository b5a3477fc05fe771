why: The negation governs assume, not the call.
base: go-2
files:
  AGENTS.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Gotchas

    - DO NOT assume `time.Parse` gives you harbour time. Work out which zone the feed meant.
    - A comment earns its place by saying why.
    - Avoid cleverness that the next person will have to decode.
rule_at: AGENTS.md:7
expect: nothing
