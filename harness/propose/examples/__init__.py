"""Bad and good code from reviews: what the edit between them is, and how to try a check on it."""
