why: The follower is named before the trigger.
base: typescript-2
files:
  CONTRIBUTING.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Translations

    `locales/cy.json` has to be updated whenever `locales/en.json` is.

    Half of our venues are in Wales, and a friendly tone matters more to them than a literal one.
  locales/cy.json: |
    {
      "buy": "Prynu"
    }
  locales/en.json: |
    {
      "buy": "Buy"
    }
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  locales/en.json: |
    {
      "buy": "Buy",
      "seats": "Seats"
    }
passes:
  locales/cy.json: |
    {
      "buy": "Prynwch"
    }
