checks: No Python code is left that nothing uses.
frequency: monthly
enforcement: deterministic
auto_fix: false
command: git ls-files -z '*.py' | xargs -0 pipx run vulture --min-confidence 80
