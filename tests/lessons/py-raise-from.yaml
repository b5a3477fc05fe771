why: An exception raised while handling another names its cause. Ruff's B904 covers it.
language: python
kind: stock
expect: constraint
reflections:
- proposal: Sentry will show this as a crash in the handler itself. Chain it?
  signal: failure
  paths:
  - app/quantity.py
  bad:
  - |-
    except ValueError:
        raise BadInput(text)
  good:
  - |-
    except ValueError as err:
        raise BadInput(text) from err
- proposal: '`from exc`'
  signal: failure
  paths:
  - app/catalogue.py
  bad:
  - raise Unavailable(f"no catalogue at {path}")
  good:
  - raise Unavailable(f"no catalogue at {path}") from exc
- proposal: The KeyError is just noise to the caller, but say so explicitly.
  signal: failure
  paths:
  - app/coupons.py
  bad:
  - |-
    except KeyError:
        raise BadInput(code)
  good:
  - |-
    except KeyError:
        raise BadInput(code) from None
- proposal: we lose `__cause__` here and the retry logic looks at it
  signal: failure
  paths:
  - app/carrier.py
  bad:
  - raise Unavailable("carrier")
  good:
  - raise Unavailable("carrier") from e
files:
  app/carrier.py: |
    from app.errors import Unavailable


    def quote(client, parcel):
        try:
            return client.quote(parcel)
        except TimeoutError as e:
            raise Unavailable("carrier") from e
  app/catalogue.py: |
    from app.errors import Unavailable


    def load(path):
        try:
            return path.read_bytes()
        except OSError as exc:
            raise Unavailable(f"no catalogue at {path}") from exc
  app/coupons.py: |
    from app.errors import BadInput


    def coupon(table, code):
        try:
            return table[code]
        except KeyError:
            raise BadInput(code) from None
  app/errors.py: |
    class BadInput(Exception):
        pass


    class Unavailable(Exception):
        pass
  app/quantity.py: |
    from app.errors import BadInput


    def quantity(text):
        try:
            return int(text)
        except ValueError as err:
            raise BadInput(text) from err
catches:
  app/stock.py: |
    def reserve(store, sku, strict):
        try:
            store.take(sku)
        except (LookupError, OverflowError) as problem:
            store.note(problem)
            if strict:
                raise RuntimeError(
                    f"cannot reserve {sku}",
                )
passes:
  app/stock.py: |
    from app.errors import BadInput


    def reserve(store, sku):
        try:
            left = store.take(sku)
        except LookupError:
            store.undo()
            raise
        if left < 0:
            raise BadInput(sku)
