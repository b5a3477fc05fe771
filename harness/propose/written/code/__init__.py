"""A written rule about code: what its names are in one language, and the check for them."""
