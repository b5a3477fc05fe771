"""What the Python world's tools share: comments, rule codes and pins."""
