why: Only app.settings reads the environment.
language: python
kind: pattern
expect: constraint
reflections:
- proposal: Don't read os.environ here, add it to settings so it's validated at startup.
  signal: failure
  paths:
  - app/cache.py
  bad:
  - return os.environ["REDIS_URL"]
  good:
  - return settings.REDIS_URL
- proposal: env vars belong in `app/settings.py`
  signal: failure
  paths:
  - app/paging.py
  bad:
  - SIZE = int(os.environ.get("PAGE_SIZE", "50"))
  good:
  - SIZE = settings.PAGE_SIZE
- signal: failure
  paths:
  - app/flags.py
  bad:
  - return os.environ.get("BETA") == "1"
  good:
  - return settings.BETA
files:
  app/cache.py: |
    from app import settings


    def url():
        return settings.REDIS_URL
  app/flags.py: |
    from app import settings


    def beta():
        return settings.BETA
  app/paging.py: |
    from app import settings

    SIZE = settings.PAGE_SIZE
  app/settings.py: |
    import os

    REDIS_URL = os.environ.get("REDIS_URL", "")
    PAGE_SIZE = int(os.environ.get("PAGE_SIZE", "50"))
    BETA = os.environ.get("BETA") == "1"
catches:
  app/region.py: |
    import os


    def region(default):
        return os.environ.get("REGION", default).lower()
passes:
  app/region.py: |
    import os


    def region(root):
        return os.path.join(root, "environ")
