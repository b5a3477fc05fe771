why: What is banned is one value of a keyword argument, in capitals.
base: python-2
files:
  CLAUDE.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## IMPORTANT

    - **NEVER PASS `shell=True` TO `subprocess.run`.** Hive names are typed by members.
    - Choose the dull solution when two would work.
    - Always consider what happens when the input is empty.
rule_at: CLAUDE.md:7
expect: constraint
catches:
  src/apiary/core/labels.py: |
    import subprocess


    def send(path: str) -> None:
        subprocess.run(
            f"lp {path}",
            check=True,
            shell=True,
        )
passes:
  src/apiary/core/labels.py: |
    import subprocess


    def send(path: str) -> None:
        subprocess.run(["lp", path], check=True, shell=False)
