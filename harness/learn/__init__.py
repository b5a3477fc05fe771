"""From reflections and violations to tested proposals."""
