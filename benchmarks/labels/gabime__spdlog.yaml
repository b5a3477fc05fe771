repo: gabime/spdlog
commit: 62302019babd8fdf63c1c6dc4c9faa48d441a7f0
labelled_by: model
checks:
  ctest:
    status: enforced
    via: .github/workflows/ci.yml:57
