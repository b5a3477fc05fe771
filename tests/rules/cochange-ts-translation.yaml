why: The tie runs one way, and the follower is named first.
base: typescript-3
files:
  CONTRIBUTING.md: |
    # Contributing to Matinee

    Matinee is the box office of a two-screen cinema. `src/seats.ts` models the auditorium.

    ## Translations

    - `locales/cy.json` has to be updated in any PR that changes `locales/en.json`.
    - About half of our audience reads Welsh first.

    ## What reviewers look for

    - Always explain a surprising decision to the reviewer.
    - Do not guess at what the business wants.
    - Never paper over a failure you don't understand.
  locales/cy.json: |
    {
      "full": "Llawn"
    }
  locales/en.json: |
    {
      "full": "Sold out"
    }
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  locales/en.json: |
    {
      "full": "Sold out",
      "row": "Row"
    }
passes:
  locales/cy.json: |
    {
      "full": "Dim seddi ar ôl"
    }
