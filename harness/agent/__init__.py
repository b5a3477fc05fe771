"""The one agent loop. Every model call in the product goes through `session.Session.run`.

`access` is cheap to import. Ask it whether there is a key before importing the rest.
"""
