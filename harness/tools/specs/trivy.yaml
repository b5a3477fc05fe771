role: security
name: Trivy
programs: [trivy]
command: trivy config --exit-code 1 .
rule: Trivy finds no vulnerability or misconfiguration.
subcommands: [config, conf, fs, filesystem, image, i, repo, repository, rootfs, sbom]
takes_value: --cache-dir --timeout
passes_on: --args
checks_nothing_with: --download-db-only --download-java-db-only
configs: [trivy.yaml]
config_flags: -c --config
fails_only_with: [--exit-code=1, --exit-code without --exit-code=0,
  $TRIVY_EXIT_CODE without --exit-code, exit-code without --exit-code]
# Unless asked for, these formats turn the scan off.
unknown_with: [--format=cyclonedx|spdx|spdx-json|github, -f=cyclonedx|spdx|spdx-json|github]
files_unknown_with: [always]
also_silenced_by: ["trivy:ignore"]
hooks:
  terraform_trivy: {entry: trivy config --exit-code=1, files: '\.tf(vars)?$'}
actions:
  aquasecurity/trivy-action: trivy {scan-type=image} {--exit-code exit-code} {--format format}
    {--config trivy-config}
  docker://aquasec/trivy docker://aquasecurity/trivy: trivy
baselines: [.trivyignore, .trivyignore.yaml]
