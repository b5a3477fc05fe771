"""Turn a lesson into a constraint or a GC rule, and test it."""
