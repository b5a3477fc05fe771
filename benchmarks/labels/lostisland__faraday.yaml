repo: lostisland/faraday
commit: 59334e0e9b1918bd26b143f4a7bbc8c765de3ac4
labelled_by: model
checks:
  rubocop:
    status: enforced
    via: .github/workflows/ci.yml:34
  rspec:
    status: enforced
    via: .github/workflows/ci.yml:63 -> rake -> Rakefile:12
