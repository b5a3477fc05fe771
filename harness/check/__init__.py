"""Running constraints: the built-in checks and the enforcer agent."""
