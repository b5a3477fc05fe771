programs: [bazel, bazelisk]
launches: {after: [test, run], unknown: true}
