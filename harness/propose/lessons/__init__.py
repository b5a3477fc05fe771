"""Find what keeps happening, and word it for the documents that agents read."""
