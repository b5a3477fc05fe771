repo: InsertKoinIO/koin
commit: fff5291f333c04fe5d6d9447f72740647d40d186
labelled_by: model
checks:
  junit:
    status: enforced
    via: .github/workflows/build.yml:24 -> projects/test.sh -> gradlew test
  codeql:
    status: advisory
    via: .github/workflows/codeql.yml:49
