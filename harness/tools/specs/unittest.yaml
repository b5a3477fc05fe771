role: test
programs: [unittest]
model: unittest:Unittest
command: python -m unittest discover
files: ["*.py"]
takes_value: -s --start-directory -p --pattern -t --top-level-directory -k --durations
stricter_with:
  warnings as errors: $PYTHONWARNINGS=error*
