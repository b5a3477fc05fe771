repo: pointfreeco/swift-snapshot-testing
commit: 6bb6c9ae9970387eeb4b8394c34bd8c350030500
labelled_by: model
checks:
  swift-test:
    status: enforced
    via: .github/workflows/ci.yml:38
