role: format
programs: [clang-format]
command: git ls-files '*.c' '*.cc' '*.cpp' '*.h' '*.hpp' | xargs clang-format --dry-run --Werror
files: ["*.{c,cc,cpp,cxx,h,hh,hpp,hxx,cu,m,mm}"]
also: [.proto, .java, .cs]
needs_files: true
takes_value: -style -fallback-style -assume-filename -ferror-limit
checks_nothing_with: -dump-config -version -help
configs: [.clang-format, _clang-format]
nested_configs: true
exits_zero_with: [DisableFormat]
rewrites: [-i without -dry-run without -n]
fails_only_with: [-dry-run and -Werror, -n and -Werror]
excludes_regex: [--exclude-regex]
files_unknown_with: [--include-regex]
ignore_files: [.clang-format-ignore]
file_off: ['\A\s*// clang-format off(?![\s\S]*clang-format on)']
suppressions: {clang-format off: clang-format off}
hooks:
  clang-format: {entry: clang-format -i, files: '\.(c|cc|cpp|cxx|h|hh|hpp|hxx|cu|m|mm|proto|java|cs)$'}
actions:
  jidicula/clang-format-action: clang-format --dry-run --Werror {--exclude-regex exclude-regex}
    {--include-regex include-regex} {check-path=.}
