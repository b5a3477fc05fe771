why: A change to the Helm templates needs a new version in Chart.yaml.
language: go
kind: cochange
expect: constraint
reflections:
- proposal: Argo won't pick this up unless the chart version moves.
  signal: workflow
  paths:
  - deploy/chart/templates/deployment.yaml
  - deploy/chart/Chart.yaml
- proposal: bump Chart.yaml
  signal: context
  paths:
  - deploy/chart/templates/service.yaml
  - deploy/chart/Chart.yaml
- proposal: 0.4.1 is already published with different templates, isn't it?
  signal: failure
  paths:
  - deploy/chart/templates/ingress.yaml
  - deploy/chart/Chart.yaml
files:
  deploy/chart/Chart.yaml: |
    apiVersion: v2
    name: shop
    version: 0.4.2
  deploy/chart/templates/configmap.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: shop
  deploy/chart/templates/deployment.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
  deploy/chart/templates/ingress.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: shop
  deploy/chart/templates/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: shop
  deploy/runbook.md: |
    # Deploying

    Merge to main and watch Argo.
  mail/templates/footer.txt: |
    Thanks for shopping.
catches:
  deploy/chart/templates/configmap.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: shop
    data:
      LOG_LEVEL: debug
passes:
  deploy/runbook.md: |
    # Deploying

    Merge to main and watch Argo.

    To roll back, revert the merge.
  mail/templates/footer.txt: |
    Thanks for shopping.
    See you soon.
