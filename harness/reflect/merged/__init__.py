"""`harness reflect --merged`: what closed pull requests taught."""
