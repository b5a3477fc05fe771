why: An f-string in a log call defeats grouping and lazy formatting. ruff G004 covers it.
language: python
kind: stock
expect: constraint
reflections:
- proposal: No f-strings in log calls, pass the args so that formatting is lazy.
  signal: failure
  paths:
  - app/refunds.py
  bad:
  - logger.info(f"refunded {order}")
  good:
  - logger.info("refunded %s", order)
- proposal: 'nit: use lazy %s formatting for logging rather than an f-string'
  signal: failure
  paths:
  - app/levels.py
  bad:
  - logger.warning(f"{sku} has {left} left")
  good:
  - logger.warning("%s has %d left", sku, left)
- proposal: f-string in a logger call again. Sentry can't group these.
  signal: failure
  paths:
  - app/sync.py
  bad:
  - logger.debug(f"page {number}")
  good:
  - logger.debug("page %d", number)
files:
  app/levels.py: |
    import logging

    logger = logging.getLogger(__name__)


    def low(sku, left):
        logger.warning("%s has %d left", sku, left)
  app/refunds.py: |
    import logging

    logger = logging.getLogger(__name__)


    def refund(order):
        logger.info("refunded %s", order)
  app/sync.py: |
    import logging

    logger = logging.getLogger(__name__)


    def page(number):
        logger.debug("page %d", number)
catches:
  app/mail.py: |
    import logging


    def bounced(to):
        logging.error(f"bounced: {to!r}")
passes:
  app/mail.py: |
    import logging


    def bounced(to):
        logging.error("bounced: %r", to)
        return f"bounced: {to!r}"
