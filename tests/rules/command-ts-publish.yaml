why: A shouted ban, with near misses that only mention the word.
base: typescript-2
files:
  CLAUDE.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Releases

    **DO NOT RUN `npm publish`.** Releases go out from a tag, on the maintainers' schedule.

    - When two requirements pull apart, raise it early.
    - Never hide a surprising side effect behind a harmless name.
rule_at: CLAUDE.md:7
expect: constraint
blocks:
- npm publish
- npm publish --access public
- npm test && npm publish
allows:
- npm pack
- npm test
- grep -rn "npm publish" .
- npm view gigboard version
