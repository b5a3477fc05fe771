why: One file is frozen and its neighbours are not.
base: python-4
files:
  CLAUDE.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Around the code

    - Be wary of growing `Firing` for the sake of a single caller.
    - Reach for a `dataclass` once a tuple gets hard to follow.
    - A `Firing` stores its peak in degrees Celsius.

    ## Controller protocols

    - `src/kiln/proto_v1.py` is frozen: the old controllers can't be reflashed, so leave it untouched. New work goes in `src/kiln/proto_v2.py`.

    ## Working with us

    - Always think about who gets woken if this breaks.
    - Prefer the dull solution.
  src/kiln/proto_v1.py: |
    BAUD = 9600
  src/kiln/proto_v2.py: |
    BAUD = 57600
rule_at: CLAUDE.md:13
expect: constraint
catches:
  src/kiln/proto_v1.py: |
    BAUD = 9600
    RETRIES = 3
passes:
  src/kiln/proto_v2.py: |
    BAUD = 57600
    RETRIES = 3
