terraform-fmt:
  version: "1.15"
  project: {main.tf: "locals {\n  b = 1\n}\n", net/a.tf: "locals {\n  a = 1\n}\n"}
  violation: {net/a.tf: "locals {\na=1\n}\n"}
  fails: [terraform fmt --check --recursive, terraform -chdir=net fmt -check, terraform fmt -check net, tofu fmt -check -diff -recursive]
  passes: [terraform fmt -check, terraform fmt -recursive -write=false -diff]
  rewrites: [terraform fmt -recursive, terraform fmt -recursive -check=false]
terraform-validate:
  version: "1.15"
  project: {main.tf: "locals {\n  b = 1\n}\n"}
  violation: {main.tf: "locals {\n  b = var.missing\n}\n"}
  fails: [tofu validate -json]
terraform-test:
  version: "1.15"
  project: {main.tf: "output \"a\" {\n  value = 1\n}\n"}
  violation: {a.tftest.hcl: "run \"a\" {\n  assert {\n    condition = output.a == 2\n    error_message = \"a\"\n  }\n}\n"}
  unknown: [terraform test -filter=b.tftest.hcl]
tflint:
  version: "0.62"
  project: {main.tf: &versions "terraform {\n  required_version = \">= 1\"\n}\n", net/main.tf: *versions}
  violation: {net/a.tf: "variable \"unused\" {\n  type = string\n}\n"}
  fails: [tflint --chdir=net]
  passes:
    - tflint
    - tflint --recursive --force
    - {run: tflint --chdir net, net/.tflint.hcl: "config {\n  force = true\n}\n"}
    - {run: pre-commit run -a, real: false, .pre-commit-config.yaml: {repos: [{repo: "https://github.com/antonbabenko/pre-commit-terraform", rev: v1, hooks: [{id: terraform_tflint, args: [--args=--force, --args=--color]}]}]}}
  unknown: [tflint --recursive --fix, tflint --recursive --minimum-failure-severity=error]
  idle: [tflint --init]
terraform-docs:
  violation: {main.tf: ""}
  fails: [{uses: terraform-docs/gh-actions@v1, with: {fail-on-diff: true}}]
  passes: [terraform-docs markdown .]
  rewrites: [{uses: terraform-docs/gh-actions@v1}]
tfsec:
  violation: {main.tf: ""}
  passes: [tfsec -s ., {uses: aquasecurity/tfsec-action@v1, with: {soft_fail: true}}]
trivy:
  version: "0.70"
  project: {Dockerfile: "FROM debian:13\nUSER app\nHEALTHCHECK CMD true\n", trivy.yaml: {misconfiguration: {skip-check-update: true}, scan: {skip-version-check: true, disable-telemetry: true}}}
  violation: {Dockerfile: "FROM debian:13\n"}
  fails: [TRIVY_EXIT_CODE=1 trivy config ., {uses: aquasecurity/trivy-action@0.33.1, with: {exit-code: 1}}]
  passes: [trivy config ., trivy config --exit-code 0 ., {uses: aquasecurity/trivy-action@0.33.1}]
checkov:
  version: "3.3"
  project: {Dockerfile: "FROM debian:13\nUSER app\nHEALTHCHECK CMD true\n", .checkov.yaml: {skip-download: true, framework: [dockerfile]}}
  violation: {Dockerfile: "FROM debian:13\n"}
  passes:
    - checkov -d . --soft-fail
    - {run: checkov -d ., .checkov.yaml: {skip-download: true, framework: [dockerfile], soft-fail: true}}
    - {uses: bridgecrewio/checkov-action@v12, with: {soft_fail: true}}
  unknown: [checkov -d . -s --hard-fail-on HIGH]
helm-lint:
  version: "4.2"
  project: {Chart.yaml: {apiVersion: v2, name: a, version: 1.0.0}, values.yaml: "{}\n", templates/NOTES.txt: "a\n"}
  violation: {templates/a.yaml: "{{ if }}\n"}
  fails: [helm lint .]
helm-test:
  violation: {templates/a.yaml: ""}
  idle: [helm install a .]
chart-testing:
  version: "3.14"
  project:
    ct.yaml: {validate-maintainers: false, validate-chart-schema: false, validate-yaml: false}
    charts/a/Chart.yaml: {apiVersion: v2, name: a, version: 1.0.0}
  violation: {charts/a/Chart.yaml: {apiVersion: v2, name: a, version: one}}
  idle: [{run: ct list-changed, real: false}]
kubeconform:
  violation: {a.yaml: ""}
  fails: [helm template . | kubeconform]
flux-schema:
  violation: {a.yaml: ""}
cue-fmt:
  version: "0.16"
  project: {a.cue: "package a\n\na: 1\n", cue.mod/module.cue: "module: \"example.com/a\"\nlanguage: version: \"v0.9.0\"\n"}
  violation: {a.cue: "package a\n\na:    1\n"}
  passes: [cue fmt --diff ./...]
  rewrites: [cue fmt ./...]
timoni-lint:
  violation: {a.cue: ""}
  fails: [timoni mod lint .]
ansible-lint:
  version: "26"
  project: {.ansible-lint: "---\noffline: true\n", playbook.yml: "---\n- name: A\n  hosts: all\n"}
  violation: {playbook.yml: "---\n- hosts: all\n"}
