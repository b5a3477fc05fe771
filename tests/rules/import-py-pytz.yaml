why: A library has been replaced, and the violation uses the from form.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## In general

    - Do not add an option where a good default would do.
    - Find the cause before you patch the symptom.

    ## Time zones

    - `zoneinfo` has replaced `pytz`, which must not be imported any more.
    - Leave a short note when you choose the less obvious route.

    ## Orientation

    - Reach for a `dataclass` once a tuple gets hard to follow.
    - Don't let `src/kiln/cli.py` get clever; volunteers read it.
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  src/kiln/zone.py: |
    from pytz import timezone

    STUDIO = timezone("Europe/Oslo")
passes:
  src/kiln/zone.py: |
    from zoneinfo import ZoneInfo

    # Unlike pytz, this needs no localize() step.
    STUDIO = ZoneInfo("Europe/Oslo")
