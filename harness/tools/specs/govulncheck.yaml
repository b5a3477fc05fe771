role: security
programs: [govulncheck]
model: go
command: govulncheck ./...
files: ["*.go"]
rule: The code calls nothing that govulncheck knows to be vulnerable.
status: 3
hooks:
  govulncheck go-vulncheck-mod go-vulncheck-repo-mod:
    {entry: govulncheck ./..., types: [go], pass_filenames: false}
actions:
  golang/govulncheck-action:
    cd {work-dir} && govulncheck {-format output-format} {go-package=./...}
