why: A keyword is required, and the good call spans lines.
base: python-4
files:
  .cursor/rules/exports.mdc: |
    ---
    description: Kiln conventions
    alwaysApply: true
    ---

    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## Orientation

    - Don't let `src/kiln/cli.py` get clever; volunteers read it.
    - A `Firing` stores its peak in degrees Celsius.

    ## Exports

    - Every `csv.DictWriter(...)` call needs an explicit `lineterminator=` argument.
    - Do not add an option where a good default would do.
rule_at: .cursor/rules/exports.mdc:17
expect: constraint
catches:
  src/kiln/export.py: |
    import csv


    def writer(out):
        return csv.DictWriter(out, fieldnames=["member", "peak"])
passes:
  src/kiln/export.py: |
    import csv


    def writer(out):
        return csv.DictWriter(
            out,
            fieldnames=sorted(("member", "peak")),
            lineterminator="\n",
        )
