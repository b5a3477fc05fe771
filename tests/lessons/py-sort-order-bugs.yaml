why: Four sorts are each wrong for a reason of their own. There is no rule.
language: python
kind: none
expect: nothing
reflections:
- proposal: Wrong sort order, newest should be first.
  signal: failure
  paths:
  - app/orders.py
  bad:
  - 'return sorted(orders, key=lambda o: o.placed)'
  good:
  - 'return sorted(orders, key=lambda o: o.placed, reverse=True)'
- proposal: Sort order is backwards, whoever waited longest goes first.
  signal: failure
  paths:
  - app/tickets.py
  bad:
  - 'return sorted(tickets, key=lambda t: t.opened, reverse=True)'
  good:
  - 'return sorted(tickets, key=lambda t: t.opened)'
- proposal: Shouldn't this sort on the price with shipping?
  signal: failure
  paths:
  - app/offers.py
  bad:
  - 'return sorted(offers, key=lambda o: o.price)'
  good:
  - 'return sorted(offers, key=lambda o: o.price + o.shipping)'
- proposal: Don't sort these, the engine already ranked them.
  signal: failure
  paths:
  - app/search.py
  bad:
  - return sorted(hits)[:10]
  good:
  - return hits[:10]
files:
  app/offers.py: |
    def cheapest(offers):
        return sorted(offers, key=lambda o: o.price + o.shipping)
  app/orders.py: |
    def listing(orders):
        return sorted(orders, key=lambda o: o.placed, reverse=True)
  app/search.py: |
    def top(hits):
        return hits[:10]
  app/tickets.py: |
    def queue(tickets):
        return sorted(tickets, key=lambda t: t.opened)
