"""Readers and editors for the file formats that repositories use."""
