"""The same review comment on three pull requests, and a fourth that repeats the mistake."""

COMMENT = "Pass a timeout to every HTTP request, or a slow server hangs the worker."
AREAS = ("orders", "prices", "stock")


def module(area, timeout=""):
    call = f'requests.get(f"{{base}}/{area}"{timeout})'
    return f"import requests\n\n\ndef load_{area}(base):\n    return {call}\n"


def reviewed_pull(team, area):
    """Opened with the mistake, corrected after the review, and merged. Gives its number."""
    before, after = module(area), module(area, ", timeout=5")
    return team.reviewed(f"src/{area}.py", before, after, 5, COMMENT, title=f"Load the {area}")


def fourth_pull(team):
    return team.start({"src/refunds.py": module("refunds")}, title="Load the refunds")
