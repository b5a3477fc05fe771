repo: fastapi/full-stack-fastapi-template
commit: 68adb40d37425f6f8668ec7e5a054500d045e43e
labelled_by: model
checks:
  pytest:
    status: enforced
    via: .github/workflows/test-backend.yml:36 -> backend/scripts/tests-start.sh -> test.sh
  coverage:
    status: enforced
    via: .github/workflows/test-backend.yml:46
  playwright:
    status: enforced
    via: .github/workflows/playwright.yml:83 -> docker compose run
  biome:
    status: enforced
    via: .github/workflows/playwright.yml:78 -> scripts/generate-client.sh -> bun run lint; also a hook
  typos:
    status: enforced
    via: .github/workflows/pre-commit.yml:64 -> prek, whose failure line 99 raises again -> .pre-commit-config.yaml
  ruff-check:
    status: enforced
    via: .github/workflows/pre-commit.yml:64 -> prek, whose failure line 99 raises again -> .pre-commit-config.yaml
  ruff-format:
    status: enforced
    via: .github/workflows/pre-commit.yml:64 -> prek, whose failure line 99 raises again -> .pre-commit-config.yaml
  mypy:
    status: enforced
    via: .github/workflows/pre-commit.yml:64 -> prek, whose failure line 99 raises again -> .pre-commit-config.yaml
  ty:
    status: enforced
    via: .github/workflows/pre-commit.yml:64 -> prek, whose failure line 99 raises again -> .pre-commit-config.yaml
  zizmor:
    status: enforced
    via: .github/workflows/pre-commit.yml:64 -> prek, whose failure line 99 raises again -> .pre-commit-config.yaml
  tsc:
    status: enforced
    via: .github/workflows/playwright.yml:79 -> docker compose build -> bun run build
    note: Added after the first run, which showed that the label was missing.
