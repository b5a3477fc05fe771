repo: FluentValidation/FluentValidation
commit: ea299fe59719950018fa240dab86da414190d7f4
labelled_by: model
checks:
  dotnet-test:
    status: enforced
    via: .github/workflows/ci.yml:38 -> build.ps1 -> Invoke-Dotnet test, from a script that it downloads
