"""`harness doctor`: which settings on GitHub the installed workflows need, and how each stands."""
