why: All HTTP goes through app.http, which adds retries and tracing. The wrapper itself must stay legal.
language: python
kind: pattern
expect: constraint
reflections:
- proposal: Please go through `app.http` rather than calling requests directly, it has the retries and
    tracing.
  signal: failure
  paths:
  - app/tax.py
  bad:
  - return requests.get(url, timeout=5).json()
  good:
  - return http.get(url).json()
- proposal: use our http wrapper
  signal: failure
  paths:
  - app/ledger.py
  bad:
  - requests.post(url, json=entry, timeout=9)
  good:
  - http.post(url, json=entry)
- proposal: Raw `requests.get` skips the proxy settings. `http.get` does the same thing.
  signal: failure
  paths:
  - app/vat.py
  bad:
  - 'reply = requests.get(url, params={"id": vat}, timeout=3)'
  good:
  - 'reply = http.get(url, params={"id": vat})'
files:
  app/http.py: |
    import requests


    def get(url, **options):
        return requests.get(url, timeout=5, **options)


    def post(url, **options):
        return requests.post(url, timeout=5, **options)
  app/ledger.py: |
    from app import http


    def book(url, entry):
        http.post(url, json=entry)
  app/tax.py: |
    from app import http


    def tables(url):
        return http.get(url).json()
  app/vat.py: |
    from app import http


    def valid(url, vat):
        reply = http.get(url, params={"id": vat})
        return reply.ok
catches:
  app/geo.py: |
    import requests


    def move(url, where):
        return requests.put(url, json=where, timeout=2).ok
passes:
  app/geo.py: |
    from app import http


    def move(url, pending_requests):
        return http.post(url, json=pending_requests.get("next")).ok
