why: Text files read in the locale's encoding break on Windows. ruff PLW1514 (a preview rule) covers it.
language: python
kind: stock
expect: constraint
reflections:
- proposal: Specify the encoding, otherwise Windows reads this as cp1252.
  signal: failure
  paths:
  - app/templates.py
  bad:
  - 'with open(path) as handle:'
  good:
  - 'with open(path, encoding="utf-8") as handle:'
- proposal: missing `encoding="utf-8"`
  signal: failure
  paths:
  - app/report.py
  bad:
  - 'with open(path, "w") as out:'
  good:
  - 'with open(path, "w", encoding="utf-8") as out:'
- proposal: We always open text files with an explicit utf-8 encoding.
  signal: failure
  paths:
  - app/trail.py
  bad:
  - trail = open("trail.log", "a")
  good:
  - trail = open("trail.log", "a", encoding="utf-8")
files:
  app/report.py: |
    def save(path, text):
        with open(path, "w", encoding="utf-8") as out:
            out.write(text)
  app/templates.py: |
    def load(path):
        with open(path, encoding="utf-8") as handle:
            return handle.read()
  app/trail.py: |
    def note(line):
        trail = open("trail.log", "a", encoding="utf-8")
        trail.write(line)
        trail.close()
catches:
  app/names.py: |
    def names(path):
        return [row.strip() for row in open(path, mode="rt")]
passes:
  app/names.py: |
    def logo(path):
        with open(path, "rb") as raw:
            return raw.read()
