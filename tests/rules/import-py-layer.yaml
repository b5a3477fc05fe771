why: One package may not import another, while the reverse is fine.
base: python-4
files:
  AGENTS.md: |
    # Working on Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Layers

    - Nothing under `src/kiln/core/` may import `kiln.web`.
    - Comments are for the why.

    ## Good to know

    - Be wary of growing `Firing` for the sake of a single caller.
    - `cooling_hours()` never looks at the weather, so summer estimates run short.
    - Reach for a `dataclass` once a tuple gets hard to follow.
  src/kiln/core/__init__.py: |
    SHELVES = 4
  src/kiln/web/__init__.py: |
    """Pages."""
  src/kiln/web/session.py: |
    def member():
        return "guest"
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/kiln/core/quota.py: |
    from kiln.web.session import member


    def quota():
        return 0 if member() == "guest" else 2
passes:
  src/kiln/web/pages.py: |
    from kiln.core import SHELVES
    from kiln.web.session import member


    def home():
        return member(), SHELVES
