why: The wrapper that the rule names makes the banned call itself.
base: python-4
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln takes firing bookings for a shared pottery studio.

    ## Database

    Open connections through `kiln.db.connect()`, which switches foreign keys on. Calling
    `sqlite3.connect()` from any other module is a bug and will be sent back.

    ## Context

    - Reach for a `dataclass` once a tuple gets hard to follow.
    - Be wary of growing `Firing` for the sake of a single caller.
    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.
  src/kiln/db.py: |
    import sqlite3


    def connect():
        conn = sqlite3.connect("kiln.db")
        conn.execute("pragma foreign_keys = on")
        return conn
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  src/kiln/report.py: |
    import sqlite3


    def rows():
        return sqlite3.connect("kiln.db").execute("select * from firings")
passes:
  src/kiln/report.py: |
    from kiln import db


    def rows():
        return db.connect().execute("select * from firings")
  src/kiln/db.py: |
    import sqlite3


    def connect():
        conn = sqlite3.connect("kiln.db")
        conn.execute("pragma foreign_keys = on")
        return conn


    def scratch():
        return sqlite3.connect(":memory:")
