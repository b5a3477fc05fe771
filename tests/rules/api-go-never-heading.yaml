why: The bullet reads as an order under a heading that reverses it.
base: go-4
files:
  CLAUDE.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Good to know

    - A good `error` tells the beekeeper which colony is affected.
    - Don't invent an `interface` before the design calls for one.
    - `Net()` can go negative when someone lifts the box.

    ## Never do these

    - Hide a failed reading from the beekeeper.
    - Send requests with `http.DefaultClient`. It has no timeout.
    - Optimise on a hunch.

    ## Working with us

    - Test behaviour that someone depends on.
    - Weigh a new dependency against the code it would save.
rule_at: CLAUDE.md:14
expect: constraint
catches:
  internal/uplink/send.go: "package uplink\n\nimport \"net/http\"\n\nfunc Send(r *http.Request) (*http.Response,\
    \ error) {\n\treturn http.DefaultClient.Do(r)\n}\n"
passes:
  internal/uplink/send.go: "package uplink\n\nimport (\n\t\"net/http\"\n\t\"time\"\n)\n\nvar client = &http.Client{Transport:\
    \ http.DefaultTransport, Timeout: time.Minute}\n\nfunc Send(r *http.Request) (*http.Response, error) {\n\treturn\
    \ client.Do(r)\n}\n"
