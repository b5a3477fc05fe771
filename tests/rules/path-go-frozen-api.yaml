why: A passive freeze on one version of a contract, beside an open one.
base: go-2
files:
  CONTRIBUTING.md: |
    # Ferry

    Ferry serves the timetable and car bookings of an island crossing.

    ## Contracts

    Files under `api/v1/` must not be modified: the ticket machines on the quay cannot be updated.

    Current work happens in `api/v2/`, which the website uses.

    - Leave a module a little clearer than you found it.
  api/v1/sailing.json: |
    {"minute": "integer"}
  api/v2/sailing.json: |
    {"minute": "integer"}
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  api/v1/sailing.json: |
    {"minute": "integer", "vessel": "string"}
passes:
  api/v2/sailing.json: |
    {"minute": "integer", "vessel": "string"}
