role: lint
programs: [pyflakes]
command: pyflakes .
files: ["*.py"]
needs_files: true
checks_nothing_with: -V
quiet: true
hooks:
  pyflakes: {types: [python]}
