role: lint
name: helm lint
programs: [helm]
command: helm lint --strict .
rule: The Helm charts pass `helm lint`.
subcommands: [lint]
files: ["*.{yaml,yml,tpl}"]
warnings_fail_with: [--strict]
stricter_with: {warnings fail: --strict}
files_unknown_with: [always]
hooks:
  helmlint: {entry: helm lint, files: '\.(ya?ml|tpl)$'}
