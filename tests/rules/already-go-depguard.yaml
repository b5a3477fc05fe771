why: Depguard already denies the package.
base: go-4
files:
  AGENTS.md: |
    # Working on Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Pointers

    - `internal/scale/scale_test.go` is a fair sample of our test style.
    - `internal/scale` turns raw readings into colony weights.

    ## Errors

    - Avoid abbreviations that a newcomer would have to look up.
    - Do not import `github.com/pkg/errors`; the standard library can wrap errors now.

    ## Mindset

    - Prefer the dull solution.
    - Small diffs get reviewed sooner.
  .golangci.yml: |
    version: "2"
    linters:
      default: standard
      enable:
        - depguard
      settings:
        depguard:
          rules:
            main:
              deny:
                - pkg: github.com/pkg/errors
                  desc: use the standard library
rule_at: AGENTS.md:13
expect: enforced
