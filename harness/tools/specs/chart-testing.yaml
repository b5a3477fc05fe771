role: lint
programs: [ct]
command: ct lint --all
rule: The Helm charts pass `ct lint`.
subcommands: [lint, lint-and-install]
files: ["*.{yaml,yml,tpl}"]
configs: [ct.yaml, .github/ct.yaml]
files_unknown_with: [always]
