why: A folder is read-only apart from one file.
base: typescript-4
files:
  CLAUDE.md: |
    # Ferry agent guide

    Ferry sells tickets for the island crossings.

    ## Pointers

    - `src/fares.ts` is where ticket prices come from.
    - `fareFor()` answers in pence.
    - `src/fares.test.ts` shows the tone we like in test names.

    ## Translations

    - Hands off `locales/`: the translation service overwrites it every night.
      - `locales/en.json` is the exception, being the source text.
    - Small diffs get reviewed sooner.

    ## Working with us

    - Avoid abbreviations that a newcomer would have to look up.
    - Find the cause before you patch the symptom.
  locales/en.json: |
    { "book": "Book" }
  locales/fr.json: |
    { "book": "Reserver" }
rule_at: CLAUDE.md:13
expect: constraint
catches:
  locales/fr.json: |
    { "book": "Acheter" }
passes:
  locales/en.json: |
    { "book": "Book now" }
