role: lint
programs: [terraform-docs]
command: terraform-docs markdown table --output-file README.md --output-check .
rule: The documentation of each module is as terraform-docs writes it.
files: ["*.tf"]
takes_value: --output-file
checks_nothing_with: -v version completion
configs: [.terraform-docs.yml, .config/.terraform-docs.yml]
rewrites: [--output-file without --output-check, output.file without --output-check]
fails_only_with: [--output-check]
files_unknown_with: [always]
hooks:
  terraform_docs: {entry: terraform-docs --output-file README.md, files: '\.(tf|tofu)$'}
actions:
  terraform-docs/gh-actions: terraform-docs --output-file README.md {--output-check if fail-on-diff}
