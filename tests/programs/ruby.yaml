minitest:
  violation: {test/a_test.rb: ""}
  fails: [minitest, "rails db:test:prepare test"]
  unknown: [rails test -n /b/]
  idle: ["rails db:migrate"]
standardrb:
  violation: {a.rb: ""}
  rewrites: [standardrb --fix, {run: standardrb, .standard.yml: {fix: true}}]
brakeman:
  violation: {app/a.rb: ""}
  passes: [brakeman --no-exit-on-warn, {run: brakeman, config/brakeman.yml: ":exit_on_warn: false\n"}]
bundler-audit:
  violation: {Gemfile.lock: ""}
  fails: [bundle audit --update, bundle exec bundler-audit]
  idle: [bundle audit update]
