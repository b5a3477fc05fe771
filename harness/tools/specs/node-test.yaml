# The trace gives `node --test` this name, so that other calls of node are no tool.
role: test
name: node --test
programs: [node-test]
model: node_test:NodeTest
command: node --test
rule: The tests that `node --test` runs pass.
files: ["*.{js,mjs,cjs,ts,mts,cts}"]
takes_value: -r --require --import --loader --experimental-loader -C --conditions --env-file
  --tsconfig --test-reporter --test-reporter-destination --test-name-pattern --test-skip-pattern
  --test-concurrency --test-timeout --test-shard --test-isolation --test-coverage-include
  --test-coverage-exclude --test-coverage-lines --test-coverage-branches --test-coverage-functions
at_least:
  line coverage: --test-coverage-lines
  branch coverage: --test-coverage-branches
  function coverage: --test-coverage-functions
