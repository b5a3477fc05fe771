"""Three reviewers ask for the project's own convention, and a fourth change forgets it."""

COMMENTS = {
    "orders": "Please go through `shop.clock`, so that the tests can freeze the time.",
    "prices": "This will be flaky around midnight.",
    "stock": "clock?",
}
AREAS = tuple(COMMENTS)
CLOCK = {"src/shop/clock.py": "import time\n\n\ndef now():\n    return time.time()\n"}
RULE = "use `shop.clock` in place of `time.time`."


def module(area, imported="import time", call="time.time()"):
    return f'{imported}\n\n\ndef stamp_{area}(row):\n    row["at"] = {call}\n'


def reviewed_pull(team, area):
    """Opened with the mistake, corrected after the review, and merged. Gives its number."""
    if area == AREAS[0]:
        team.land(CLOCK)
    before, after = module(area), module(area, "from shop import clock", "clock.now()")
    path, title = f"src/shop/{area}.py", f"Stamp the {area}"
    return team.reviewed(path, before, after, 5, COMMENTS[area], title=title)


def fourth_pull(team):
    forgets = module("refunds", "from time import time", "time()")
    return team.start({"src/shop/refunds.py": forgets}, title="Stamp the refunds")
