repo: excalidraw/excalidraw
commit: 4872083c044491b6d5c96ae134a75464f96d6831
labelled_by: model
checks:
  prettier:
    status: enforced
    via: .github/workflows/lint.yml:20 -> yarn test:other
  eslint:
    status: enforced
    via: .github/workflows/lint.yml:21 -> yarn test:code
  tsc:
    status: enforced
    via: .github/workflows/lint.yml:22 -> yarn test:typecheck
  vitest:
    status: enforced
    via: .github/workflows/test-coverage-pr.yml:21 -> yarn test:coverage
  coverage:
    status: enforced
    via: .github/workflows/test-coverage-pr.yml:21 -> thresholds in vitest.config.mts
