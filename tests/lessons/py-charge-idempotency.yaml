why: Calls that move money through the gateway pass an idempotency_key. Reads need none.
language: python
kind: pattern
expect: constraint
reflections:
- proposal: If the worker retries this, do we bill them twice?
  signal: failure
  paths:
  - app/checkout.py
  bad:
  - return gateway.charge(order.customer, order.total)
  good:
  - return gateway.charge(order.customer, order.total, idempotency_key=order.id)
- proposal: needs an idempotency key, like anything that moves money
  signal: failure
  paths:
  - app/returns.py
  bad:
  - gateway.refund(item.charge, item.price)
  good:
  - gateway.refund(item.charge, item.price, idempotency_key=f"return-{item.id}")
- proposal: Cron ran twice last Tuesday. Key it on the period.
  signal: failure
  paths:
  - app/renewals.py
  bad:
  - |-
    receipt = gateway.charge(
        plan.customer,
        plan.price,
        memo="renewal",
    )
  good:
  - |-
    receipt = gateway.charge(
        plan.customer,
        plan.price,
        memo="renewal",
        idempotency_key=f"{plan.id}-{period}",
    )
files:
  app/checkout.py: |
    from app import gateway


    def pay(order):
        return gateway.charge(order.customer, order.total, idempotency_key=order.id)
  app/gateway.py: |
    """The payment provider. It drops a repeated write that carries a key it has seen."""

    SENT = []


    def charge(customer, cents, *, memo="", idempotency_key=None):
        SENT.append(("charge", customer, cents, memo, idempotency_key))


    def refund(charge_id, cents, *, idempotency_key=None):
        SENT.append(("refund", charge_id, cents, idempotency_key))


    def history(customer):
        return [call for call in SENT if call[1] == customer]
  app/renewals.py: |
    from app import gateway


    def renew(plan, period):
        receipt = gateway.charge(
            plan.customer,
            plan.price,
            memo="renewal",
            idempotency_key=f"{plan.id}-{period}",
        )
        return receipt
  app/returns.py: |
    from app import gateway


    def accept(item):
        gateway.refund(item.charge, item.price, idempotency_key=f"return-{item.id}")
        item.close()
catches:
  app/late_fees.py: |
    from app import gateway


    def collect(loans):
        for loan in loans:
            if loan.overdue:
                gateway.charge(
                    customer=loan.borrower,
                    cents=min(loan.days * 50, 2000),
                )
passes:
  app/late_fees.py: |
    from app import gateway


    def collect(loan):
        if gateway.history(loan.borrower):
            gateway.charge(
                loan.borrower,
                min(loan.days * 50, 2000),
                idempotency_key=f"late-{loan.id}",
                memo="late fee",
            )
