role: test
programs: [jest, react-scripts, craco]
model: jest
files: ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
configs: [jest.config.*, package.json#jest]
takes_value: -c --config --rootDir -t --testNamePattern -w --maxWorkers --shard --reporters
  --outputFile --coverageDirectory --coverageReporters --env --testEnvironment --testTimeout
  --selectProjects --testPathPattern --testPathPatterns --testPathIgnorePatterns --testMatch
  --changedSince --projects --cacheDirectory --collectCoverageFrom --coverageProvider
  --coverageThreshold --coveragePathIgnorePatterns --ignoreProjects --modulePathIgnorePatterns
exits_zero_with: [--testFailureExitCode=0]
checks_nothing_with: [-v, --init, --listTests, --showConfig, --clearCache]
# Vitest and Mocha skip a test in the same words.
suppressions:
  skipped test: '\.skip(?:(?<=\bit\.skip)|(?<=\btest\.skip)|(?<=\bdescribe\.skip))\('
also_silenced_by: ['\b(?:it|test|describe)\.(?:skip|only)\b']
hooks:
  jest: {types_or: [javascript, jsx, ts, tsx], pass_filenames: false}
