why: A source file is tied to a dotfile.
base: python-4
files:
  AGENTS.md: |
    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## Pointers

    - `src/kiln/firings.py` models one load, from booking to unloading.
    - `cooling_hours()` never looks at the weather, so summer estimates run short.

    ## Settings

    - Whenever `src/kiln/settings.py` changes, `.env.example` changes with it. No exceptions.
    - Test behaviour that someone depends on.
  .env.example: |
    KILN_PORT=8000
  src/kiln/settings.py: |
    import os

    PORT = os.getenv("KILN_PORT", "8000")
rule_at: AGENTS.md:12
expect: constraint
catches:
  src/kiln/settings.py: |
    import os

    PORT = os.getenv("KILN_PORT", "8000")
    ROOM = os.getenv("KILN_ROOM", "yard")
passes:
  src/kiln/settings.py: |
    import os

    PORT = os.getenv("KILN_PORT", "8000")
    ROOM = os.getenv("KILN_ROOM", "yard")
  .env.example: |
    KILN_PORT=8000
    KILN_ROOM=yard
