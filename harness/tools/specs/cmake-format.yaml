role: format
programs: [cmake-format]
command: cmake-format --check CMakeLists.txt
files: [CMakeLists.txt, "*.cmake"]
needs_files: true
takes_value: -c --config-files --config-file -o --outfile-path -l --log-level --line-width --tab-size
checks_nothing_with: -v --dump-config --dump
configs: [.cmake-format.yaml, .cmake-format.json, .cmake-format.py, .cmake-format]
exits_zero_with: [format.disable]
rewrites: [-i, --in-place]
fails_only_with: [--check]
suppressions: {"cmake-format: off": "cmake-format: *off"}
hooks:
  cmake-format: {entry: cmake-format --in-place, files: '(CMakeLists\.txt|\.cmake)$'}
