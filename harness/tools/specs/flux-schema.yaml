role: lint
programs: [flux-schema, flux]
rule: The Kubernetes manifests pass `flux-schema validate`.
subcommands: [flux-schema validate, flux schema validate]
files: ["*.{yaml,yml}"]
files_unknown_with: [always]
