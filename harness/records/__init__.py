"""What users store: types, reading and writing."""
