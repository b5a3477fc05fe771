why: Dependencies are added with uv, or the lock file goes stale.
language: python
kind: process
expect: agents-entry
reflections:
- surprise: I installed reportlab with pip and uv.lock went stale. Use `uv add` for dependencies.
  signal: context
- surprise: Don't pip install into the venv, `uv sync` wipes it. Dependencies go in with uv add.
  signal: context
- surprise: CI failed on the lockfile because I edited pyproject by hand. `uv add` updates both.
  signal: context
