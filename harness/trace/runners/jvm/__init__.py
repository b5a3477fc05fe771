"""Maven and Gradle. A tool's spec says which of their plugins run it, and what stops it."""
