role: format
name: terraform fmt
aliases: [tofu-fmt]
programs: [terraform, tofu]
command: terraform fmt -check -recursive
rule: Files are formatted as `terraform fmt` writes them.
subcommands: [fmt]
files: ["*.{tf,tfvars}"]
passes_on: --args
folder_flags: -chdir
rewrites: [without -check without -write=false]
fails_only_with: [-check]
recursive_with: [-recursive]
status: 3
quiet: true
hooks:
  terraform_fmt terraform-fmt tofu_fmt: {entry: terraform fmt, files: '\.(tf|tofu|tfvars)$'}
actions:
  dflook/terraform-fmt-check dflook/tofu-fmt-check: terraform fmt -check -recursive {path=.}
