"""What the Python world's tools share: settings, the walk to a file, comments and pins."""
