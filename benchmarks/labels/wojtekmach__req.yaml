repo: wojtekmach/req
commit: a9d6ac2887d4f36d4e56019e54d7e8a7d3dc3aa0
labelled_by: model
checks:
  mix-test:
    status: enforced
    via: .github/workflows/ci.yml:44 -> alias test.adapters, a function in mix.exs
  mix-format:
    status: enforced
    via: .github/workflows/ci.yml:66
  mix-compile:
    status: enforced
    via: .github/workflows/ci.yml:72
