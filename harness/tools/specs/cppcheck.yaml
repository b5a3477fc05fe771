role: lint
name: Cppcheck
programs: [cppcheck]
command: cppcheck --error-exitcode=1 .
files: ["*.{c,cc,cpp,cxx}"]
takes_value: -I -D -U -j -l
checks_nothing_with: --errorlist --doc --check-config -E
fails_only_with: [--error-exitcode=1, --error-exitcode without --error-exitcode=0]
rule_off: ["--suppress={rule}"]
files_unknown_with: [--project, --file-list, --file-filter]
excludes: [-i]
suppressions: {cppcheck-suppress: cppcheck-suppress}
hooks:
  cppcheck: {entry: cppcheck --error-exitcode=1, files: '\.(c|cc|cpp|cxx|h|hh|hpp|hxx)$'}
