rule: All code is formatted by ruff.
enforcement: deterministic
tool: ruff-format
examples:
  bad: ["NAMES = [ 'a' ]"]
  good: ['NAMES = ["a"]']
