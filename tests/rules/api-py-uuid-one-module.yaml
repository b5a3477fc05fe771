why: A call is confined to the module that wraps it, and the wanted helper shares the bullet.
base: python-3
files:
  CLAUDE.md: |
    # Apiary agent guide

    Apiary tracks hive weights for a beekeeping co-op. Scales report in grams, about once an hour.

    ## Identifiers

    - Members read ids out over the phone, so they are short.
    - `uuid.uuid4()` must not be called outside `src/apiary/ids.py`; ask `new_id()` for one.

    ## Working style

    - Test behaviour, not implementation details.
    - If the task is growing, stop and check in.
    - Prefer boring solutions to clever ones.
  src/apiary/ids.py: |
    import uuid


    def new_id() -> str:
        return uuid.uuid4().hex[:8]
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/apiary/visits.py: |
    from uuid import uuid4


    def visit(hive: str) -> dict[str, str]:
        return {"id": str(uuid4()), "hive": hive}
passes:
  src/apiary/ids.py: |
    import uuid


    def new_id() -> str:
        return uuid.uuid4().hex[:8]


    def new_token() -> str:
        return uuid.uuid4().hex
  src/apiary/visits.py: |
    import uuid

    from apiary.ids import new_id


    def visit(scale: str) -> dict[str, str]:
        return {"id": new_id(), "scale": uuid.UUID(scale).hex}
