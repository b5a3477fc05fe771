why: A new key in en.json needs the same key in de.json.
language: typescript
kind: cochange
expect: constraint
reflections:
- proposal: This key is missing from de.json, German users will see the raw key.
  signal: context
  paths:
  - locales/en.json
  - locales/de.json
- proposal: Add the German translation too
  signal: context
  paths:
  - locales/en.json
  - locales/de.json
- proposal: en.json and de.json have to stay in sync.
  signal: context
  paths:
  - locales/en.json
  - locales/de.json
files:
  locales/de.json: |
    {
      "pay": "Zahlen",
      "back": "Zurueck",
      "help": "Hilfe",
      "quit": "Beenden"
    }
  locales/en.json: |
    {
      "pay": "Pay",
      "back": "Back",
      "help": "Help",
      "quit": "Quit"
    }
catches:
  locales/en.json: |
    {
      "pay": "Pay",
      "back": "Back",
      "help": "Help",
      "quit": "Quit",
      "more": "More"
    }
passes:
  locales/en.json: |
    {
      "pay": "Pay",
      "back": "Back",
      "help": "Help",
      "quit": "Quit",
      "more": "More"
    }
  locales/de.json: |
    {
      "pay": "Zahlen",
      "back": "Zurueck",
      "help": "Hilfe",
      "quit": "Beenden",
      "more": "Mehr"
    }
