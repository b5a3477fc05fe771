role: lint
name: terraform validate
aliases: [tofu-validate]
programs: [terraform, tofu]
rule: The Terraform configuration is valid.
subcommands: [validate]
files: ["*.tf"]
# It also reads the modules that a folder calls.
files_unknown_with: [always]
hooks:
  terraform_validate terraform-validate tofu_validate:
    {entry: terraform validate, files: '\.(tf|tofu|tfvars)$'}
actions:
  dflook/terraform-validate dflook/tofu-validate: cd {path} && terraform validate
