"""Score each agent, and change a weak one's prompt under a gate."""
