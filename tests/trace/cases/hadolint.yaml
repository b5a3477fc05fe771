# The exit statuses behind these verdicts are those of hadolint 2.15.1.
calls:
  with:
    tool: hadolint
    rules: null
    paths: ["**"]
    run: hadolint Dockerfile api/Dockerfile
    Dockerfile: "FROM debian:13\n"
    api/Dockerfile: "FROM debian:13\n"
    api/Dockerfile.dockerignore: "*.log\n"
  enforced:
    - hadolint Dockerfile */Dockerfile
    - git ls-files '*Dockerfile*' | xargs hadolint
    - find . -name Dockerfile -exec hadolint {} +
    - hadolint -t style -f sarif --ignore DL3008 Dockerfile api/Dockerfile
    - .hadolint.yaml: {no-fail: false, failure-threshold: info, ignored: [DL3008]}
    - job: {env: {HADOLINT_NOFAIL: "false"}}
    - {.hadolint.yaml: {no-fail: true}, ci.yaml: {ignored: []}, run: hadolint -c ci.yaml Dockerfile api/Dockerfile}
    - [{uses: hadolint/hadolint-action@v3.3.0, with: {recursive: true}}]
    - [{uses: hadolint/hadolint-action@v3.3.0, with: {dockerfile: Dockerfile api/Dockerfile, no-fail: false}}]
    - [{uses: "docker://ghcr.io/hadolint/hadolint:v2.15.1", with: {args: hadolint Dockerfile api/Dockerfile}}]
    - run: pre-commit run --all-files
      .pre-commit-config.yaml: {repos: [{repo: "https://github.com/hadolint/hadolint", rev: v2.15.1, hooks: [{id: hadolint-docker}]}]}
  partial:
    - hadolint Dockerfile
    - [{uses: hadolint/hadolint-action@v3.3.0}]
    - {paths: [api/**, Dockerfile], api/Dockerfile.dev: "FROM debian:13\n"}
    - {Dockerfile-ci: "FROM debian:13\n"}
  paths-uncovered:
    # The action has no such input.
    - {paths: [api/**], steps: [{uses: hadolint/hadolint-action@v3.3.0, with: {working-directory: api}}]}
  cannot-fail:
    - hadolint --no-fail Dockerfile api/Dockerfile
    - hadolint -f codeclimate Dockerfile api/Dockerfile
    - hadolint --format=codacy Dockerfile api/Dockerfile
    - HADOLINT_NOFAIL=1 hadolint Dockerfile api/Dockerfile
    - .hadolint.yaml: {no-fail: true}
    - .hadolint.yml: {no-fail: true}
    - .hadolint.yaml: {format: codeclimate}
    - {ci.yaml: {no-fail: true}, run: hadolint --config ci.yaml Dockerfile api/Dockerfile}
    - [{uses: hadolint/hadolint-action@v3.3.0, with: {recursive: true, no-fail: true}}]
    - {.hadolint.yaml: {no-fail: true}, steps: [{uses: hadolint/hadolint-action@v3.3.0, with: {recursive: true}}]}
    - run: pre-commit run --all-files
      .pre-commit-config.yaml: {repos: [{repo: "https://github.com/hadolint/hadolint", rev: v2.15.1, hooks: [{id: hadolint, args: [--no-fail]}]}]}
  rule-off:
    - {rules: [DL3008], run: hadolint --ignore DL3008 --ignore DL3009 Dockerfile api/Dockerfile}
    - {rules: [DL3008], .hadolint.yaml: {ignored: [DL3007, DL3008]}}
    - {rules: [DL3008], steps: [{uses: hadolint/hadolint-action@v3.3.0, with: {recursive: true, ignore: "DL3007,DL3008"}}]}
  not-run:
    - hadolint --version
    - hadolint -v
  unknown:
    - hadolint -t error Dockerfile api/Dockerfile
    - hadolint -terror Dockerfile api/Dockerfile
    - hadolint --failure-threshold=none Dockerfile api/Dockerfile
    - hadolint -t "${{ vars.LEVEL }}" Dockerfile api/Dockerfile
    - hadolint -c missing.yaml Dockerfile api/Dockerfile
    - hadolint - < Dockerfile
    - docker run --rm -i hadolint/hadolint < Dockerfile
    - .hadolint.yaml: {failure-threshold: warning}
    - .hadolint.yaml: "no-fail: [\n"
    - job: {env: {HADOLINT_FAILURE_THRESHOLD: error}}
    - [{uses: hadolint/hadolint-action@v3.3.0, with: {recursive: true, failure-threshold: error}}]
    - {rules: [DL3008], Dockerfile: "# hadolint global ignore=DL3008\nFROM debian:13\n"}
    - {paths: [api/**], .hadolint.yaml: {no-fail: true}, run: cd api && hadolint Dockerfile}
