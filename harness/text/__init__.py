"""Text on its way out: escaping, removing secrets, and comparing words."""
