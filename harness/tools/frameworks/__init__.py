"""The tests of one file, read from its syntax tree."""
