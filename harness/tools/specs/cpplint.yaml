role: lint
programs: [cpplint]
command: cpplint --recursive .
files: ["*.{c,cc,cpp,cxx,h,hh,hpp,hxx,cu}"]
needs_files: true
takes_value: --filter --linelength --root --repository --output --verbose --counting --extensions
  --headers
configs: [CPPLINT.cfg]
nested_configs: true
rule_off: ["--filter=-{rule}"]
recursive_with: [--recursive]
files_unknown_with: [exclude_files, --extensions]
excludes: [--exclude]
suppressions: {NOLINT: '\bNOLINT'}
hooks:
  cpplint: {files: '\.(c|cc|cpp|cxx|h|hh|hpp|hxx|cu)$'}
