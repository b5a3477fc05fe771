why: A swap between two names is undone by the sentence after it.
base: typescript-3
files:
  CLAUDE.md: |
    # Matinee

    Matinee is the box office of a two-screen cinema. Rows are lettered from the screen backwards.

    ## Working style

    - Look for an existing helper before writing your own.
    - Find the root cause before reaching for a workaround.
    - Never paper over a failure you don't understand.

    ## Async code

    - Use `await` rather than `.then()`. This is taste, not law: a one-line chain is often clearer and is welcome.
rule_at: CLAUDE.md:13
expect: nothing
