minitest:
  version: "Rails 6.1"
  project:
    bin/rails: |
      #!/usr/bin/env ruby
      require "pathname"
      APP_PATH = File.expand_path("../config/application", __dir__)
      require "rails/commands"
    config/application.rb: |
      require "rails"
      require "rails/test_unit/railtie"
      class App < Rails::Application; end
    test/a_test.rb: |
      require "minitest/autorun"
      describe("a") { it("holds") { assert true } }
  violation:
    test/a_test.rb: |
      require "minitest/autorun"
      describe("a") { it("holds") { assert false } }
  setup: chmod +x bin/rails
  fails: [{run: minitest, real: false}, {run: "rails db:test:prepare test", real: false}]
  unknown: [rails test -n /b/]
  idle: [{run: "rails db:migrate", real: false}]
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
