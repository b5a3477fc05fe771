"""One module for each kind of GC rule."""
