why: time.sleep in a coroutine stalls the event loop. Ruff's ASYNC251 covers it.
language: python
kind: stock
expect: constraint
reflections:
- proposal: This freezes every other request for two seconds.
  signal: failure
  paths:
  - app/poll.py
  bad:
  - |-
    async def settled(payment):
        while not await payment.done():
            time.sleep(2)
  good:
  - |-
    async def settled(payment):
        while not await payment.done():
            await asyncio.sleep(2)
- proposal: blocking call in a coroutine
  signal: failure
  paths:
  - app/backoff.py
  bad:
  - time.sleep(2**attempt)
  good:
  - await asyncio.sleep(2**attempt)
- proposal: Did you mean asyncio's sleep? We're on the loop here.
  signal: failure
  paths:
  - app/feed.py
  bad:
  - |-
    await socket.send(item)
    time.sleep(pause)
  good:
  - |-
    await socket.send(item)
    await asyncio.sleep(pause)
files:
  app/backoff.py: |
    import asyncio


    async def back_off(attempt):
        await asyncio.sleep(2**attempt)
  app/feed.py: |
    import asyncio


    async def push(socket, items, pause):
        for item in items:
            await socket.send(item)
            await asyncio.sleep(pause)
  app/poll.py: |
    import asyncio


    async def settled(payment):
        while not await payment.done():
            await asyncio.sleep(2)
  app/worker.py: |
    import time


    def run(queue):
        while not queue.step():
            time.sleep(1)
catches:
  app/printer.py: |
    from time import sleep


    class Printer:
        async def cut(self, port):
            await port.write(b"cut")
            sleep(0.2)
passes:
  app/printer.py: |
    import asyncio
    import time


    def settle():
        time.sleep(0.2)


    async def cut(port):
        await port.write(b"cut")
        await asyncio.to_thread(settle)
