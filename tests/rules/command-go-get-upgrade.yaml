why: A flag is banned, and the command without it is wanted.
base: go-4
files:
  CONTRIBUTING.md: |
    # Contributing to Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Modules

    - Bump one module at a time with `go get module@version`. Never use `go get -u`.
    - Most of us work on this part-time, so reviews can take a few days.

    ## Good to know

    - `Net()` can go negative when someone lifts the box.
    - `cmd/hive` is the binary that runs on the field gateway.
    - The `scale` package never sees battery levels; the radio firmware deals with those.
rule_at: CONTRIBUTING.md:7
expect: constraint
blocks:
- go get -u ./...
- go get -u golang.org/x/sys
- go get -t -u ./... && go mod tidy
allows:
- go get golang.org/x/sys@v0.30.0
- go list -u -m all
- git push -u origin bump
- go mod tidy
