"""Change one value in a YAML, JSON, TOML or INI text, and keep every other byte and comment."""
