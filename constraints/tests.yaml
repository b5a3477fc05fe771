rule: The tests pass.
enforcement: deterministic
tool: pytest
