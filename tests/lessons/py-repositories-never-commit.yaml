why: Repositories do not commit; the service that calls them owns the transaction.
language: python
kind: pattern
expect: constraint
reflections:
- proposal: If the payment step fails after this we're left with half an order. The service owns the transaction.
  signal: failure
  paths:
  - app/repositories/orders.py
  bad:
  - session.commit()
  good:
  - session.flush()
- proposal: no commits in repos
  signal: failure
  paths:
  - app/repositories/users.py
  bad:
  - self.session.commit()
  good:
  - self.session.flush()
- proposal: Isn't flush enough? The caller can't roll this back.
  signal: failure
  paths:
  - app/repositories/baskets.py
  bad:
  - db.commit()
  good:
  - db.flush()
- proposal: Commit once at the end, not per row.
  signal: failure
  paths:
  - app/services/stock.py
  bad:
  - |-
    for row in rows:
        session.add(row)
        session.commit()
  good:
  - |-
    for row in rows:
        session.add(row)
    session.commit()
files:
  app/repositories/baskets.py: |
    def empty(db, basket):
        for line in basket.lines:
            db.delete(line)
        db.flush()
  app/repositories/orders.py: |
    def add(session, order):
        session.add(order)
        session.flush()
        return order.id
  app/repositories/users.py: |
    class Users:
        def __init__(self, session):
            self.session = session

        def deactivate(self, user):
            user.active = False
            self.session.flush()
  app/services/checkout.py: |
    from app.repositories import baskets, orders


    def place(session, basket, order):
        orders.add(session, order)
        baskets.empty(session, basket)
        session.commit()
  app/services/stock.py: |
    def load(session, rows):
        for row in rows:
            session.add(row)
        session.commit()
catches:
  app/repositories/vouchers.py: |
    class Vouchers:
        def __init__(self, unit):
            self._unit = unit

        def redeem(self, voucher):
            if not voucher.used:
                voucher.used = True
                self._unit.commit()
passes:
  app/repositories/vouchers.py: |
    def redeem(session, voucher):
        # The caller must commit() afterwards.
        voucher.used = True
        session.flush()
  app/services/vouchers.py: |
    from app.repositories import vouchers


    def redeem(session, voucher):
        vouchers.redeem(session, voucher)
        session.commit()
