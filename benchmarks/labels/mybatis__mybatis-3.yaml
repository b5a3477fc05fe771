repo: mybatis/mybatis-3
commit: 69ee03634a27808553fede707dcc4ef70478e0be
labelled_by: model
checks:
  junit:
    status: enforced
    via: .github/workflows/ci.yaml:37 -> mvnw test
  codeql:
    status: advisory
    via: .github/workflows/codeql.yaml:45
