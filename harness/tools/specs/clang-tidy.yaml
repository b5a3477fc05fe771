role: lint
programs: [clang-tidy, run-clang-tidy]
command: run-clang-tidy -p build -warnings-as-errors='*'
files: ["*.{c,cc,cpp,cxx,m,mm}"]
takes_value: -p -j -checks -config -header-filter -extra-arg -export-fixes -warnings-as-errors
checks_nothing_with: -list-checks -dump-config -verify-config -version
configs: [.clang-tidy]
config_flags: [-config-file]
fails_only_with: [-warnings-as-errors, WarningsAsErrors]
advice: {-warnings-as-errors: "Set `WarningsAsErrors: '*'` in .clang-tidy."}
files_unknown_with: [always]
suppressions: {NOLINT: '\bNOLINT'}
