why: Three one-off renames share words, and teach no rule.
language: python
kind: none
expect: nothing
reflections:
- proposal: Could you rename this variable to `saving`?
  signal: failure
  paths:
  - app/discounts.py
  bad:
  - |-
    d = price * 0.1
    return d
  good:
  - |-
    saving = price * 0.1
    return saving
- proposal: I'd rename the variable, maybe `wanted`
  signal: failure
  paths:
  - app/wishlist.py
  bad:
  - |-
    result = user.wishes
    return result
  good:
  - |-
    wanted = user.wishes
    return wanted
- proposal: 'nit: rename variable to `votes`'
  signal: failure
  paths:
  - app/ratings.py
  bad:
  - |-
    amount = len(stars)
    return sum(stars) / amount
  good:
  - |-
    votes = len(stars)
    return sum(stars) / votes
files:
  app/discounts.py: |
    def discount(price):
        saving = price * 0.1
        return saving
  app/ratings.py: |
    def mean(stars):
        votes = len(stars)
        return sum(stars) / votes
  app/wishlist.py: |
    def wishes(user):
        wanted = user.wishes
        return wanted
