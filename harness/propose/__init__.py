"""From reflections, violations and drift to tested proposals."""
