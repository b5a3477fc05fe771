rule: The source passes mypy in strict mode.
enforcement: deterministic
paths: [harness/]
tool: mypy
rules: [strict]
examples:
  bad:
    - |
      def twice(number):
          return number * 2
