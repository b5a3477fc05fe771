why: The recommended preset bans the directive, though the config does not mention it.
base: typescript-3
files:
  .github/copilot-instructions.md: |
    # Working on Matinee

    Matinee is the box office of a two-screen cinema. `banner()` produces the line shown in the foyer.

    ## Mindset

    - Always explain a surprising decision to the reviewer.
    - Small diffs get reviewed sooner.
    - Look for an existing helper before writing your own.

    ## Types

    - A type error usually points at a real mistake.
    - Never silence the compiler with `@ts-ignore`.
rule_at: .github/copilot-instructions.md:14
expect: enforced
