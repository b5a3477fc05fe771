"""Follow Python scripts to the commands that they run."""
