why: A special function may not be declared.
base: go-2
files:
  CLAUDE.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Start-up

    - No `init()` functions. Start-up order has bitten us too often.
    - Always consider what happens when the input is empty.
    - The oldest parts of the code date from a weekend prototype.
rule_at: CLAUDE.md:7
expect: constraint
catches:
  internal/booking/decks.go: "package booking\n\nvar Decks map[string]int\n\nfunc init() {\n\tDecks = map[string]int{\"\
    main\": 24}\n}\n"
passes:
  internal/booking/decks.go: "package booking\n\nvar Decks = initDecks()\n\nfunc initDecks() map[string]int {\n\t\
    return map[string]int{\"main\": 24}\n}\n"
