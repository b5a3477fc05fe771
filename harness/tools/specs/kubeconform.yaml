role: lint
programs: [kubeconform, kubeval]
command: kubeconform -strict .
rule: The Kubernetes manifests fit their schemas.
files: ["*.{yaml,yml,json}"]
checks_nothing_with: -v
stricter_with: {unknown fields fail: -strict --strict}
files_unknown_with: [always]
actions:
  docker://yannh/kubeconform: kubeconform
