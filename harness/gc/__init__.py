"""Garbage collection: periodic sweeps for what no single pull request breaks."""
