"""Rules that a team has written down: read them, and find what enforces each or what could."""
