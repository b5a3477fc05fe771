"""A dated digest of what is new in the reflections and the notes."""
