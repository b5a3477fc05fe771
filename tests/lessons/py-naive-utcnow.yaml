why: utcnow() gives a naive datetime. ruff DTZ003 covers it.
language: python
kind: stock
expect: constraint
reflections:
- proposal: '`utcnow()` is deprecated since 3.12 and returns a naive datetime.'
  signal: failure
  paths:
  - app/invoices.py
  bad:
  - invoice.issued = datetime.utcnow()
  good:
  - invoice.issued = datetime.now(UTC)
- proposal: This will raise, `ends` is tz-aware. Use an aware now.
  signal: failure
  paths:
  - app/sessions.py
  bad:
  - return session.ends < datetime.utcnow()
  good:
  - return session.ends < datetime.now(timezone.utc)
- proposal: no naive datetimes please
  signal: failure
  paths:
  - app/logins.py
  bad:
  - user.last_seen = datetime.datetime.utcnow()
  good:
  - user.last_seen = datetime.datetime.now(datetime.UTC)
files:
  app/invoices.py: |
    from datetime import UTC, datetime


    def stamp(invoice):
        invoice.issued = datetime.now(UTC)
  app/logins.py: |
    import datetime


    def seen(user):
        user.last_seen = datetime.datetime.now(datetime.UTC)
  app/sessions.py: |
    from datetime import datetime, timezone


    def expired(session):
        return session.ends < datetime.now(timezone.utc)
catches:
  app/tokens.py: |
    from datetime import datetime as dt


    def claims():
        return {"iat": dt.utcnow().timestamp()}
passes:
  app/tokens.py: |
    from datetime import UTC, datetime


    def claims():
        return {"iat": datetime.now(tz=UTC).timestamp()}
