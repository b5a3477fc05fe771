role: test
name: CTest
programs: [ctest]
command: ctest --test-dir build --output-on-failure
rule: The tests pass under CTest.
files: ["*.{c,cc,cpp,cxx,h,hh,hpp,hxx,cu,f90,m,mm}"]
test_files: ["*{test,Test,spec}*", "test/**", "tests/**"]
status: 8
takes_value: -C --build-config --test-dir --preset --timeout --repeat -O -T -D --output-junit -R -E -L
  -LE -I --tests-regex --exclude-regex --label-regex --label-exclude
checks_nothing_with: -N --show-only --print-labels --list-presets
filters: [-R, -E, -L, -LE, -I, --tests-regex, --exclude-regex, --label-regex, --label-exclude]
files_unknown_with: [always]
