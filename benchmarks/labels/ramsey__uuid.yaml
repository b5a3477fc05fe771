repo: ramsey/uuid
commit: 9e8aa057ba5384e5888954c828f8de90ccd3ca4c
labelled_by: model
checks:
  php-lint:
    status: enforced
    via: .github/workflows/continuous-integration.yml:42 -> composer lint -> parallel-lint
  phpcs:
    status: enforced
    via: .github/workflows/continuous-integration.yml:45
  phpstan:
    status: enforced
    via: .github/workflows/continuous-integration.yml:64 -> composer phpstan
  psalm:
    status: enforced
    via: .github/workflows/continuous-integration.yml:67 -> composer psalm
  phpunit:
    status: enforced
    via: .github/workflows/continuous-integration.yml:141
