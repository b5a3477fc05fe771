why: An HTTP call with no timeout blocks a worker. ruff S113 covers it.
language: python
kind: stock
expect: constraint
reflections:
- proposal: Please pass a timeout here, requests waits forever by default.
  signal: failure
  paths:
  - app/rates.py
  bad:
  - reply = requests.get(f"{base}/rates")
  good:
  - reply = requests.get(f"{base}/rates", timeout=5)
- proposal: needs a timeout
  signal: failure
  paths:
  - app/hooks.py
  bad:
  - requests.post(url, json=order)
  good:
  - requests.post(url, json=order, timeout=10)
- proposal: If the carrier stalls this hangs the worker. Set a timeout?
  signal: failure
  paths:
  - app/shipping.py
  bad:
  - done = requests.delete(url, auth=auth)
  good:
  - done = requests.delete(url, auth=auth, timeout=(3, 20))
files:
  app/hooks.py: |
    import requests


    def notify(url, order):
        requests.post(url, json=order, timeout=10)
  app/rates.py: |
    import requests


    def rates(base):
        reply = requests.get(f"{base}/rates", timeout=5)
        return reply.json()
  app/shipping.py: |
    import requests


    def cancel(url, auth):
        done = requests.delete(url, auth=auth, timeout=(3, 20))
        done.raise_for_status()
catches:
  app/stock.py: |
    import requests


    def push(url, rows):
        return requests.put(
            url,
            data=rows,
        ).ok
passes:
  app/stock.py: |
    import requests


    def push(url, rows):
        return requests.put(
            url,
            data=rows,
            timeout=4,
        ).ok
