swift-test:
  violation: {Tests/ATests.swift: ""}
  fails: [xcodebuild clean test -scheme A, xcodebuild test-without-building]
  unknown: [swift test --filter B, "xcodebuild test -only-testing:B"]
  idle: [swift build, swift test list, xcodebuild build-for-testing]
swiftlint:
  violation: {Sources/A.swift: ""}
  fails: [swiftlint]
  passes:
    - swiftlint --lenient
    - {run: swiftlint, .swiftlint.yml: {included: [App]}}
    - {run: swiftlint, .swiftlint.yml: {excluded: [Sources]}}
  rewrites: [swiftlint --fix]
  idle: [swiftlint version]
swift-format:
  violation: {Sources/A.swift: ""}
  fails: [swift-format lint -rs Sources]
  passes: [swift-format lint -r .]
  rewrites: [swift format -i -r .]
swiftformat:
  violation: {Sources/A.swift: ""}
  passes: [swiftformat --lint --lenient .]
  rewrites: [swiftformat .]
