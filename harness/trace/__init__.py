"""What CI runs, and whether a failure gets through."""
