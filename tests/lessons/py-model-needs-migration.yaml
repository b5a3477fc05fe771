why: A change to app/models.py needs a new file in migrations/.
language: python
kind: cochange
expect: constraint
reflections:
- proposal: New column but no migration in this PR.
  signal: context
  paths:
  - app/models.py
  - migrations/0002_note.sql
- proposal: Did you forget to generate the migration?
  signal: context
  paths:
  - app/models.py
  - migrations/0003_currency.sql
- proposal: Schema changes need a migration or the deploy falls over.
  signal: workflow
  paths:
  - app/models.py
  - migrations/0004_gift.sql
files:
  app/models.py: |
    class Order:
        id: int
        note: str
        currency: str
        gift: bool
  migrations/0001_orders.sql: |
    CREATE TABLE orders (id integer);
  migrations/0002_note.sql: |
    ALTER TABLE orders ADD note text;
  migrations/0003_currency.sql: |
    ALTER TABLE orders ADD currency text;
  migrations/0004_gift.sql: |
    ALTER TABLE orders ADD gift boolean;
catches:
  app/models.py: |
    class Order:
        id: int
        note: str
        currency: str
        gift: bool
        weight: float
passes:
  app/models.py: |
    class Order:
        id: int
        note: str
        currency: str
        gift: bool
        weight: float
  migrations/0005_weight.sql: |
    ALTER TABLE orders ADD weight real;
