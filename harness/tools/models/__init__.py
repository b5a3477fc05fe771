"""Code for the tools that a spec alone cannot describe."""
