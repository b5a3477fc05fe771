why: The reason comes first, and the violation uses the from form.
base: python-4
files:
  .github/copilot-instructions.md: |
    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## Good to know

    - A `Firing` stores its peak in degrees Celsius.
    - The front desk's terminal starts at `main()` in `src/kiln/cli.py`.

    ## Saved state

    - Saved files travel between members' laptops, so stay away from the `pickle` module entirely and stick to `json`.
    - Weigh a new dependency against the code it would save.
rule_at: .github/copilot-instructions.md:12
expect: constraint
catches:
  src/kiln/state.py: |
    from pickle import loads


    def restore(data):
        return loads(data)
passes:
  src/kiln/state.py: |
    from json import loads


    def restore(data):
        """Read JSON; old pickle files are refused."""
        return loads(data)
