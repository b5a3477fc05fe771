why: An argument is required, and no banned form is named.
base: python-2
files:
  .github/copilot-instructions.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Files

    - Every `.read_text()` call must specify `encoding=`. Several members run this on Windows.
    - Fix causes, not symptoms.
    - Avoid cleverness that the next person will have to decode.
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  src/apiary/core/notes.py: |
    from pathlib import Path


    def notes(path: Path) -> str:
        return path.read_text()
passes:
  src/apiary/core/notes.py: |
    from pathlib import Path


    def notes(path: Path) -> str:
        return path.read_text(
            errors="replace",
            encoding="utf-8",
        )
