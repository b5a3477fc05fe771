why: A change to the public API needs a changelog entry.
language: python
kind: cochange
expect: constraint
reflections:
- proposal: This is public API, so please add a changelog entry.
  signal: context
  paths:
  - app/api.py
  - CHANGELOG.md
- proposal: CHANGELOG?
  signal: context
  paths:
  - app/api.py
  - CHANGELOG.md
- proposal: User-facing, needs a line in CHANGELOG.md before we merge.
  signal: workflow
  paths:
  - app/api.py
  - CHANGELOG.md
files:
  CHANGELOG.md: |
    # Changelog

    - Add total().
    - Add count().
    - Add empty().
    - Add dearest().
  app/api.py: |
    def total(cart):
        return sum(cart)


    def count(cart):
        return len(cart)


    def empty(cart):
        return not cart


    def dearest(cart):
        return max(cart)
catches:
  app/api.py: |
    def total(cart, tax):
        return sum(cart) * tax


    def count(cart):
        return len(cart)


    def empty(cart):
        return not cart


    def dearest(cart):
        return max(cart)
passes:
  app/_rounding.py: |
    def cents(value):
        return round(value, 2)
