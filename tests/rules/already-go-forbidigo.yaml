why: A forbidigo pattern already names the call.
base: go-2
files:
  .github/copilot-instructions.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Timing

    - Stay away from `time.Sleep`; it is banned here.
    - Read the neighbouring code before settling on a design.
    - Our users are not technical, and messages should respect that.
  .golangci.yml: |
    version: "2"
    linters:
      default: standard
      enable:
        - forbidigo
      settings:
        forbidigo:
          forbid:
            - pattern: ^time\.Sleep$
rule_at: .github/copilot-instructions.md:7
expect: enforced
