role: lint
programs: [yamllint]
model: yamllint:Yamllint
command: yamllint --strict .
files: ["*.{yaml,yml}"]
configs: [.yamllint, .yamllint.yaml, .yamllint.yml]
takes_value: -c --config-file -d --config-data -f --format
checks_nothing_with: [-v, --list-files]
quiet: true
hooks:
  yamllint: {types: [yaml]}
actions:
  ibiqlik/action-yamllint:
    yamllint {-c config-file} {-d config-data} {--strict if strict} {file-or-dir:=.}
  reviewdog/action-yamllint: yamllint {yamllint-flags=.}
